import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadScreen, openScreen } from '../support/browser.js';
import { stateOf } from '../support/game-page.js';

const MOVING = { reducedMotion: 'no-preference' };

/** Plays c7 and holds its ripple just after the start, however slow the machine. Resolves to the animations held. */
const holdMidFlip = (page) =>
  page.locator('reversi-game').evaluate(async (game) => {
    const board = game.shadowRoot.querySelector('reversi-board');
    await game.play('c7');
    await board.updateComplete;
    return board.shadowRoot.getAnimations().map((animation) => animation.pause()).length;
  });

const drawn = async (page) => ({
  pieces: await page
    .locator('td')
    .evaluateAll((cells) => cells.map((cell) => cell.querySelector('.stone .piece')?.classList[1])),
  counts: await page.locator('.card b').allTextContents(),
});

const paused = (page) =>
  page
    .locator('reversi-board')
    .evaluate(({ shadowRoot }) => shadowRoot.getAnimations().filter(({ playState }) => playState === 'paused').length);

for (const [help, expected] of [
  ['undo', 'nook-two-players'],
  ['restart', 'nook-opening'],
]) {
  test(`${help} in the middle of a flip leaves the right board and counts`, async (t) => {
    const page = await openScreen(t, 'nook-two-players', MOVING);
    assert.ok(await holdMidFlip(page));
    assert.equal(await page.locator('reversi-game').evaluate((game, method) => game[method](), help), true);
    const left = await drawn(page);
    assert.equal(await paused(page), 0);
    await loadScreen(page, expected);
    assert.deepEqual(left, await drawn(page));
  });
}

test('a click counts while pieces are still turning', async (t) => {
  const page = await openScreen(t, 'nook-two-players', MOVING);
  assert.ok(await holdMidFlip(page));
  const [square] = (await stateOf(page)).legal;
  await page.locator(`#${square}`).click();
  await page.locator(`#${square} .stone`).waitFor();
  assert.equal(await paused(page), 0);
});

test('under reduced motion, pieces and counts change at once', async (t) => {
  const page = await openScreen(t, 'nook-two-players');
  assert.equal(await holdMidFlip(page), 0);
  assert.deepEqual((await drawn(page)).counts.map(Number), Object.values((await stateOf(page)).count));
});
