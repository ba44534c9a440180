import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeFaults, loadAxe } from '../support/axe.js';
import { openScreen } from '../support/browser.js';
import { layoutFaults } from '../support/layout-faults.js';
import { SCREENS, SIZES, swapScreen } from '../support/screens.js';

async function assertClean(page, name, size, theme) {
  await page.setViewportSize(size);
  await swapScreen(page, name);
  if (theme) await page.evaluate((theme) => Object.assign(window.game, { theme }).updateComplete, theme);
  assert.deepEqual(await axeFaults(page, 'reversi-game'), []);
  assert.deepEqual(await page.evaluate(layoutFaults), []);
}

test('axe finds nothing on any screen, and no text is cut off, broken or covered', async (t) => {
  const page = await openScreen(t, 'nook-menu');
  for (const name of Object.keys(SCREENS)) await t.test(name, () => assertClean(page, name, SIZES.narrow));
  for (const name of ['nook-round', 'arcade-round']) {
    await t.test(`a wide ${name}`, () => assertClean(page, name, SIZES.desktop));
  }
  for (const name of ['nook-gift', 'nook-loss', 'nook-puzzle', 'nook-games', 'arcade-win', 'arcade-review']) {
    await t.test(`a light ${name}`, () => assertClean(page, name, SIZES.narrow, 'light'));
  }
});

test('the Rival’s level can be read whatever the host’s accent and squares', async (t) => {
  const page = await openScreen(t, 'nook-opponents');
  await loadAxe(page);
  for (const style of ['--reversi-accent: #0033a0', '--reversi-square-alt: #ffe9a8']) {
    const [passes, others] = await page.evaluate(async (style) => {
      window.game.style.cssText += style;
      const found = await window.axe.run('reversi-game', { runOnly: ['color-contrast'], preload: false });
      const levelsIn = (results) => results.flatMap(({ nodes }) => nodes).filter(({ html }) => /^<b>.*>12</.test(html));
      return [found.passes, [...found.violations, ...found.incomplete]].map((results) => levelsIn(results).length);
    }, style);
    assert.deepEqual([passes > 0, others], [true, 0], style);
  }
});
