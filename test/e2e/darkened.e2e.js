import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { headlessPath } from '../../scripts/browsers.mjs';
import { load, newPage } from '../support/browser.js';
import { launch } from '../support/e2e.js';

const PAGE = `<script type="module" src="reversi-article.js"></script>
  <body style="display: grid; grid-template-columns: 360px 360px">
  <reversi-game theme="light" mode="two-players" style="height: 640px"></reversi-game>
  <reversi-replay game="f5 d6" step="0"></reversi-replay>`;

const [DARK, LIGHT, BOTH] = ['dark', 'light', 'dark and light'];

/** What the middle of each element must show. */
const EXPECTED = {
  'reversi-game #a1': DARK,
  'reversi-game #d3': BOTH,
  'reversi-game .card.on .name': BOTH,
  'reversi-replay #d3': BOTH,
  'reversi-replay #d4': LIGHT,
  'reversi-replay #d5': DARK,
  'reversi-replay .next': BOTH,
};

/** Runs in a page. The least and greatest brightness, from 0 to 255, in the middle half of each box of a picture. */
async function brightnessIn({ png, boxes }) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  canvas.filter = 'grayscale(1)';
  canvas.drawImage(picture, 0, 0);
  return boxes.map(({ x, y, width, height }) => {
    const { data } = canvas.getImageData(x + width / 4, y + height / 4, width / 2, height / 2);
    const greys = data.filter((_, index) => index % 4 === 0);
    return [Math.min(...greys), Math.max(...greys)];
  });
}

async function shown(page) {
  const selectors = Object.keys(EXPECTED);
  const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const ranges = await page.evaluate(brightnessIn, { png: (await page.screenshot()).toString('base64'), boxes });
  const nameOf = ([least, most]) => [least < 90 && DARK, most > 140 && LIGHT].filter(Boolean).join(' and ');
  return Object.fromEntries(selectors.map((selector, index) => [selector, nameOf(ranges[index])]));
}

test('the sides, dots and texts stay distinct under Chrome’s forced dark, and under Dark Reader', async (t) => {
  const browser = await launch({ executablePath: await headlessPath() });
  // Where the light scheme is preferred, forced dark ignores `color-scheme: only light`.
  const page = await newPage(t, { browser, colorScheme: 'light', viewport: { width: 740, height: 660 } });
  t.after(() => browser.close());
  await load(page, PAGE);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  assert.deepEqual(await shown(page), EXPECTED);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: false });

  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('darkreader/darkreader.js')) });
  await page.evaluate(() => window.DarkReader.enable({}));
  await page.locator('reversi-replay #d4 [data-darkreader-inline-stopcolor]').first().waitFor({ state: 'attached' });
  assert.deepEqual(await shown(page), EXPECTED);
});
