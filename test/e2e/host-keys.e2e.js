import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../support/games.js';
import { ON_BOARD, RESULT, newPlayer } from '../support/player.js';

const FIELD = '<input aria-label="Search">';

test('typing in the host’s field is undisturbed while screens change beside it', async (t) => {
  const player = await newPlayer(t, `${FIELD}<reversi-game moves="${GAMES.D.slice(0, -2)}"></reversi-game>`);
  const { page } = player;
  const game = page.locator('reversi-game');
  const changes = [
    () => game.evaluate((tag) => tag.start('two-players')),
    () => game.evaluate((tag) => tag.play('c5')).then(() => player.hear(RESULT)),
    () => page.locator('.end.ready').waitFor(),
    () => game.evaluate((tag) => tag.menu()),
    () => game.evaluate((tag) => tag.setAttribute('edition', 'arcade')).then(() => player.hear(/Casual/)),
  ];
  await player.tabTo(/^Search$/);
  for (const change of changes) {
    await change();
    await page.keyboard.type('d3 mls?');
  }
  assert.equal(await page.locator('input').inputValue(), 'd3 mls?'.repeat(changes.length));
  assert.deepEqual(await player.names('dialog'), []);
});

test('focus that the host takes as a screen changes stays with the host', async (t) => {
  const player = await newPlayer(t, `${FIELD}<reversi-game></reversi-game>`);
  await player.tabTo(/^Easy/);
  await player.page.locator('reversi-game').evaluate(async (game) => {
    await game.start('easy');
    document.querySelector('input').focus();
  });
  await player.hear(/New game/);
  assert.equal(await player.focused(), 'Search');
});

test('the host’s shortcuts pass through the board, but for Ctrl+Home and Ctrl+End', async (t) => {
  const player = await newPlayer(t, '<reversi-game mode="easy"></reversi-game>');
  await player.page.evaluate(() => {
    window.passed = [];
    addEventListener('keydown', (event) => {
      if (!event.defaultPrevented && !/Control|Alt|Meta/.test(event.key)) window.passed.push(event.key);
      event.preventDefault();
    });
  });
  await player.page.locator('reversi-board').evaluate((board) => board.focus());
  await player.press('Control+End', 'Control+s', 'Alt+d', 'Meta+1', 'Control+Enter', 'Alt+ArrowLeft', '/', 'Escape');
  assert.match(await player.focused(), /^h8/);
  await player.press('Control+Home');
  assert.match(await player.focused(), /^a1/);
  const passed = await player.page.evaluate(() => window.passed);
  assert.deepEqual(passed, ['s', 'd', '1', 'Enter', 'ArrowLeft', '/', 'Escape']);
});

test('inside a host’s modal, Escape closes only the game’s question', async (t) => {
  const game = '<reversi-game edition="arcade" reply-delay="60000"></reversi-game>';
  const player = await newPlayer(t, `<dialog id="modal" aria-label="Games" style="width: 400px">${game}</dialog>`);
  const modal = player.page.locator('#modal');
  await modal.evaluate((dialog) => dialog.showModal());
  await player.tabTo(ON_BOARD);
  await player.press('m', 'Enter');
  await player.hear(/You played/);
  await player.tabTo(/^New game/);
  await player.press('Enter');
  await player.isOn(/^Keep playing$/);
  await player.press('Escape');
  await player.isOn(/^New game/);
  assert.deepEqual(await player.names('dialog'), ['Games']);
  await player.press('Escape');
  await modal.waitFor({ state: 'hidden' });
});
