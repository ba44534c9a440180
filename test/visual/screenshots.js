// Writes a picture of each screen at each size from each browser: `npm run screenshots -- [filter…] [--lang de]
// [--dir rtl]`. A filter is a browser, a size or part of a screen's name. `--readme` writes the README's pictures.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { PICTURED, SCREENS, screenUrl, SIZES } from '../support/screens.js';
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

/** Runs in a page. Shows each address on a phone of its own, scrolled to the element that its fragment selects. */
async function onPhones(addresses) {
  document.body.replaceChildren();
  document.body.style = 'margin: 0; display: flex; gap: 24px';
  for (const src of addresses) {
    const frame = document.body.appendChild(document.createElement('iframe'));
    Object.assign(frame, {
      src,
      style:
        'flex: 1; height: 100vh; border: 0; border-radius: 24px; background: #fff; outline: 1px solid #8886; outline-offset: -1px',
    });
    await new Promise((loaded) => (frame.onload = loaded));
    await frame.contentWindow.shown;
    const selector = new URL(src).hash.slice(1);
    if (selector) frame.contentWindow.scrollTo(0, frame.contentDocument.querySelector(selector).offsetTop - 20);
  }
}

async function readmePictures(driver, save) {
  const ofScreens = (...names) => names.map((name) => screenUrl(server.url, name));
  const pictures = {
    'phones.webp': ofScreens('nook-hint', 'arcade-round', 'nook-coach-menu'),
    'lesson.webp': ofScreens(...Object.keys(PICTURED)),
    'article.webp': ['h1', 'h2', 'reversi-replay+h2'].map((part) => `${server.url}dist/site/article.html#${part}`),
  };
  await driver.resize({ width: 3 * 390 + 2 * 24, height: 844 });
  for (const [file, addresses] of Object.entries(pictures)) {
    await driver.open(`${server.url}test/support/frame.html`);
    await driver.run(`await (${onPhones})(${JSON.stringify(addresses)})`);
    // Until the site's notice that it is ready offline has gone.
    await sleep(10_000);
    await save(file);
  }
}

if (options.readme) await withBrowser('chromium', join(ROOT, 'docs', 'images'), readmePictures);
else for (const browser of browsers) await withBrowser(browser, join(FOLDER, browser), everyScreen);
await server.close();
