import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { ROOT } from '../../scripts/run.mjs';
import { launch, serve } from '../support/e2e.js';
import { SCREENS, showScreen, SIZES, swapScreen } from '../support/screens.js';

let browser, server, page;
before(async () => {
  [browser, server] = await Promise.all([launch(), serve(ROOT)]);
  page = await browser.newPage({ reducedMotion: 'reduce' });
  await showScreen(page, server.url, 'nook-menu');
  await page.evaluate(axe.source);
});
after(() => Promise.all([browser.close(), server.close()]));

async function assertClean(name, size) {
  await page.setViewportSize(size);
  await swapScreen(page, name);
  const { violations } = await page.evaluate(() =>
    window.axe.run('reversi-game', { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} ${node.target} ${node.failureSummary}`),
  );
  assert.deepEqual(faults, []);
}

for (const name of Object.keys(SCREENS)) test(`axe finds nothing on ${name}`, () => assertClean(name, SIZES.narrow));

for (const name of ['nook-round', 'arcade-round']) {
  test(`axe finds nothing on a wide ${name}`, () => assertClean(name, SIZES.desktop));
}
