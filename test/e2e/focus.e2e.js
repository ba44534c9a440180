import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../support/games.js';
import { ON_BOARD, RESULT, newPlayer } from '../support/player.js';

async function move(player) {
  await player.press('m', 'Enter');
  await player.hear(/Computer played.*Your turn/);
}

test('focus follows the menu, the rules and a question, and a reply leaves it alone', async (t) => {
  const player = await newPlayer(t, '<reversi-game seed="1" reply-delay="0"></reversi-game>');
  await player.tabTo(/^How to play/);
  await player.press('Enter');
  await player.isOn(/^Close$/);
  assert.deepEqual(await player.names('button'), ['Close']);
  await player.press('Enter');
  await player.isOn(/^How to play/);

  await player.tabTo(/^Medium/);
  await player.press('Enter');
  await player.isOn(/^a1, /);
  assert.equal(await player.hear(/turn/), 'New game: Medium. You are Ruby. Your turn.');
  await move(player);
  assert.match(await player.focused(), /^d3, /);
  await move(player);

  await player.tabTo(/^Restart 5 coins/);
  assert.equal(await player.page.locator('[aria-live]').textContent(), '');
  for (const dismissal of ['Escape', 'Enter']) {
    await player.press('Enter');
    await player.isOn(/^Keep playing$/);
    await player.press(dismissal);
    await player.isOn(/^Restart 5 coins/);
  }
  await player.press('Enter');
  await player.isOn(/^Keep playing$/);
  await player.press('Tab', 'Enter');
  await player.isOn(ON_BOARD);
  await player.hear(/New game.*Paid 5 coins\. You have 25 coins\./);

  await move(player);
  await player.tabTo(/^Menu$/, 'Shift+Tab');
  await player.press('Enter');
  await player.isOn(/^Medium.*Continue/);
  assert.equal(await player.page.locator('[aria-live]').textContent(), '');
});

test('a result that takes away the focused button, and its Undo and Menu, lead somewhere', async (t) => {
  const player = await newPlayer(t, `<reversi-game mode="two-players" moves="${GAMES.D.slice(0, -2)}"></reversi-game>`);
  const finish = async () => {
    await player.page.locator('reversi-game').evaluate((game) => game.play('c5'));
    await player.hear(RESULT);
    await player.page.locator('.end.ready').waitFor();
    await player.isOn(ON_BOARD);
  };
  await player.tabTo(/^Hint/);
  await finish();
  await player.tabTo(/^Undo/);
  await player.press('Enter');
  await player.isOn(ON_BOARD);
  await finish();
  await player.tabTo(/^Menu$/);
  await player.press('Enter');
  await player.isOn(/^Easy/);
});

test('a help that cannot be had keeps focus, and says its price and why', async (t) => {
  const player = await newPlayer(t, '<reversi-game mode="easy"></reversi-game>');
  await player.hear(/Your turn/);
  await player.tabTo(/^Undo 10 coins/);
  await player.press('Enter');
  assert.equal(await player.hear(/./), 'No move to take back yet.');
  assert.match(await player.focused(), /^Undo 10 coins.*No move to take back yet/);
});

test('the Arcade asks before a change of opponent, and Escape goes back to the selector', async (t) => {
  const player = await newPlayer(t, '<reversi-game edition="arcade" seed="1" reply-delay="0"></reversi-game>');
  await player.tabTo(ON_BOARD);
  await move(player);
  await player.tabTo(/^Thoughtful/);
  await player.press('Enter');
  await player.isOn(/^Keep playing$/);
  await player.press('Escape');
  await player.isOn(/^Thoughtful/);
  assert.equal((await player.state()).mode, 'casual');
});
