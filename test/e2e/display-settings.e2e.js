import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../support/games.js';
import { ON_BOARD, RESULT, newPlayer } from '../support/player.js';

/** Runs in the page: notes every animation in the game, shadow roots included, frame by frame. */
function watchAnimations(game) {
  const within = (root) => [
    ...root.getAnimations(),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? within(shadowRoot) : [])),
  ];
  const look = () => {
    window.hasMoved ||= within(game.shadowRoot).length > 0;
    requestAnimationFrame(look);
  };
  look();
}

for (const [reducedMotion, moves] of [
  ['reduce', false],
  ['no-preference', true],
]) {
  test(`with motion set to ${reducedMotion}, a hint, a move and a result ${moves ? 'move' : 'are still'}`, async (t) => {
    const tag = `<reversi-game mode="two-players" moves="${GAMES.D.slice(0, -2)}"></reversi-game>`;
    const player = await newPlayer(t, tag, { reducedMotion });
    const game = player.page.locator('reversi-game');
    await game.evaluate(watchAnimations);
    await game.evaluate((each) => each.hint());
    await player.tabTo(ON_BOARD);
    await player.press('c', '5', 'Enter');
    await player.hear(RESULT);
    await player.page.locator('.end.ready').waitFor();
    assert.equal(await player.page.evaluate(() => window.hasMoved), moves);
  });
}

test('under forced colours one side is filled, the other hollow, and the chosen opponent is outlined', async (t) => {
  const { page } = await newPlayer(t, '<reversi-game edition="arcade"></reversi-game>', { forcedColors: 'active' });
  const styleOf = (selector, name) => page.locator(selector).evaluate((each, key) => getComputedStyle(each)[key], name);
  assert.equal(await styleOf('#d5 .outline', 'fill'), 'rgb(0, 0, 0)');
  assert.equal(await styleOf('#d4 .outline', 'fill'), 'rgb(255, 255, 255)');
  assert.equal(await styleOf('[aria-pressed="true"]', 'borderTopWidth'), '3px');
  assert.notEqual(await styleOf('[aria-pressed="false"]', 'borderTopWidth'), '3px');
});
