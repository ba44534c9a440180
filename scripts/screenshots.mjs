// Writes a picture of each screen at each size from each browser: `npm run screenshots -- [filter…] [--lang de]
// [--dir rtl]`. A filter is a browser, a size or part of a screen's name. `--readme` writes the README's pictures.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { SCREENS, screenUrl, SIZES } from '../test/support/screens.js';
import { DRIVERS } from './drivers.mjs';
import { ROOT } from './run.mjs';
import { serve } from './serve.mjs';

const FOLDER = join(ROOT, '.cache', 'screenshots');
const README_PICTURES = {
  'nook.webp': ['nook-hint', { ...SIZES.phone, scale: 1.5 }],
  'arcade.webp': ['arcade-round', { ...SIZES.phone, scale: 1.5 }],
  'wide.webp': ['nook-round', SIZES.desktop],
};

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

/** Each of `pictures` is `[file, screen, size]`. */
async function shoot(browser, folder, pictures) {
  await mkdir(folder, { recursive: true });
  const driver = await DRIVERS[browser]();
  try {
    for (const [file, screen, size] of pictures) {
      await driver.resize(size);
      await driver.open(screenUrl(server.url, screen, { ...options, size }));
      await driver.run('await window.shown');
      await writeFile(join(folder, file), await driver.shoot(file.split('.').at(-1)));
    }
  } finally {
    await driver.close();
  }
  console.log(`${pictures.length} pictures from ${browser} in ${relative(ROOT, folder)}`);
}

if (options.readme) {
  await shoot(
    'chromium',
    join(ROOT, 'docs', 'images'),
    Object.entries(README_PICTURES).map((each) => each.flat()),
  );
} else {
  const pictures = sizes.flatMap((size) => screens.map((screen) => [`${size}-${screen}.png`, screen, SIZES[size]]));
  for (const browser of browsers) await shoot(browser, join(FOLDER, browser), pictures);
}
await server.close();
