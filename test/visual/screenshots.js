// Writes a picture of each screen at each size from each browser: `npm run screenshots -- [filter…] [--lang de]
// [--dir rtl]`. A filter is a browser, a size or part of a screen's name. `--readme` writes the README's pictures.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { SCREENS, screenUrl, SIZES } from '../support/screens.js';
import { DRIVERS } from './drivers.js';
import { ROOT } from '../../scripts/run.mjs';
import { serve } from '../../scripts/serve.mjs';

const FOLDER = join(ROOT, '.cache', 'screenshots');

const { values: options, positionals: filters } = parseArgs({
  options: { lang: { type: 'string' }, dir: { type: 'string' }, readme: { type: 'boolean' } },
  allowPositionals: true,
});

const kinds = [DRIVERS, SIZES, SCREENS].map(Object.keys);
const matches = (name, filter) => name === filter || (name in SCREENS && name.includes(filter));
const unknown = filters.find((filter) => !kinds.flat().some((name) => matches(name, filter)));
if (unknown) {
  console.error(`"${unknown}" is no browser, size or screen. Use any of: ${kinds.flat().join(', ')}.`);
  process.exit(2);
}
const [browsers, sizes, screens] = kinds.map((names) => {
  const chosen = names.filter((name) => filters.some((filter) => matches(name, filter)));
  return chosen.length ? chosen : names;
});

const server = await serve(ROOT);

async function withBrowser(browser, folder, work) {
  await mkdir(folder, { recursive: true });
  const driver = await DRIVERS[browser]();
  const save = async (file) => writeFile(join(folder, file), await driver.shoot(file.split('.').at(-1)));
  await work(driver, save).finally(driver.close);
  console.log(`Pictures from ${browser} are in ${relative(ROOT, folder)}`);
}

async function show(driver, screen, size) {
  await driver.resize(size);
  await driver.open(screenUrl(server.url, screen, { ...options, size }));
  await driver.run('await window.shown');
}

async function everyScreen(driver, save) {
  for (const size of sizes) {
    for (const screen of screens) {
      await show(driver, screen, SIZES[size]);
      await save(`${size}-${screen}.png`);
    }
  }
}

async function readmePictures(driver, save) {
  await show(driver, 'nook-round', SIZES.desktop);
  await save('wide.webp');
  await driver.resize({ width: 804, height: 844 });
  await driver.open(`${server.url}test/support/frame.html`);
  await driver.run(`
    document.body.replaceChildren();
    document.body.style = 'margin: 0; display: flex; gap: 24px';
    for (const src of ${JSON.stringify(['nook-hint', 'arcade-round'].map((screen) => screenUrl(server.url, screen)))}) {
      const frame = document.body.appendChild(document.createElement('iframe'));
      Object.assign(frame, { src, style: 'flex: 1; height: 100vh; border: 0; border-radius: 24px' });
      await new Promise((loaded) => (frame.onload = loaded));
      await frame.contentWindow.shown;
    }`);
  await save('phones.png');
}

if (options.readme) await withBrowser('chromium', join(ROOT, 'docs', 'images'), readmePictures);
else for (const browser of browsers) await withBrowser(browser, join(FOLDER, browser), everyScreen);
await server.close();
