import assert from 'node:assert/strict';
import { test } from 'node:test';
import { saveOf, upTo } from '../support/game-page.js';
import { GAMES } from '../support/games.js';
import { ON_BOARD, RESULT, TURN_OR_RESULT, newPlayer } from '../support/player.js';

const ENDGAME = upTo(GAMES.G, 52);

async function playToTheEnd(player) {
  let said = '';
  while (!RESULT.test(said)) {
    await player.press('m', 'Enter');
    said = await player.hear(TURN_OR_RESULT);
  }
  const { result, count } = await player.state();
  assert.ok(result);
  assert.ok(said.includes(`${Math.max(count.black, count.white)} to ${Math.min(count.black, count.white)}.`), said);
  assert.match(await player.focused(), ON_BOARD);
  return said;
}

// by-ear.e2e.js plays whole games by keys. These go from the choice of an opponent, by the last moves, to the next game.
test('the Nook is played by keys alone, from the menu to the next game', async (t) => {
  const saved = { 'game:': saveOf({ easy: ENDGAME }) };
  const player = await newPlayer(t, '<reversi-game seed="1" reply-delay="0"></reversi-game>', { saved });
  await player.tabTo(/^Easy/);
  await player.press('Enter');
  await player.isOn(ON_BOARD);
  await player.hear(/Your turn/);
  assert.match(await playToTheEnd(player), /The Play again button is after the board\./);

  await player.page.locator('.end.ready').waitFor();
  await player.press('Tab');
  assert.equal(await player.focused(), 'Play again');
  await player.press('Enter');
  await player.isOn(ON_BOARD);
  assert.match(await player.hear(/Your turn/), /New game: Easy\. You are Sapphire\. .*Computer played/);
});

test('the Arcade is played by keys alone, up to the next game', async (t) => {
  const player = await newPlayer(t, '<reversi-game edition="arcade" seed="1" reply-delay="0"></reversi-game>');
  await player.tabTo(/^Thoughtful/);
  await player.press('Space');
  await player.hear(/New game: Thoughtful\. You are Black\. Your turn\./);
  await player.page.evaluate((moves) => Object.assign(window.game, { mode: 'thoughtful', moves }).ready, ENDGAME);
  await player.hear(/Your turn/);
  await player.tabTo(ON_BOARD, 'Shift+Tab');
  assert.match(await playToTheEnd(player), /The New game button is after the board\./);

  await player.tabTo(/^New game/);
  await player.press('Enter');
  await player.hear(/New game: Thoughtful/);
  assert.equal((await player.state()).transcript, ENDGAME);
});

for (const edition of ['nook', 'arcade']) {
  const mode = edition === 'nook' ? 'easy' : 'casual';

  test(`? shows the keys at once in the ${edition}, and Escape goes back to the square`, async (t) => {
    const player = await newPlayer(t, `<reversi-game edition="${edition}" mode="${mode}"></reversi-game>`);
    await player.tabTo(ON_BOARD);
    await player.press('c', '4', '?');
    await player.isOn(/^Close$/);
    const dialog = player.page.getByRole('dialog', { name: 'How to play' });
    const [box, lastKey] = [await dialog.boundingBox(), await dialog.locator('kbd').last().boundingBox()];
    assert.ok(lastKey.y + lastKey.height < box.y + box.height);
    await player.press('Escape');
    await player.isOn(/^c4, legal, flips 1$/);
  });
}

test('every report answers, and a refused square names the legal ones', async (t) => {
  const player = await newPlayer(t, '<reversi-game mode="two-players" moves="f5"></reversi-game>');
  await player.tabTo(ON_BOARD);
  await player.hear(/turn/);
  const answers = [
    [['l'], 'Ruby played f5, flipping e5.'],
    [['s'], 'Ruby 4, Sapphire 1. Sapphire’s turn. Legal moves: f4, d6, f6.'],
    [['Enter'], 'a1 flips nothing. Legal moves: f4, d6, f6.'],
    [['Enter'], 'a1 flips nothing. Legal moves: f4, d6, f6.'],
    [['d', '4', 'Space'], 'd4 is taken. Legal moves: f4, d6, f6.'],
    [['r'], 'Row 4: d Sapphire, e Ruby.'],
    [['v'], 'Column d: 4 Sapphire, 5 Ruby.'],
    [['x'], 'Diagonal a1 to h8: d4 Sapphire, e5 Ruby. Diagonal a7 to g1: d4 Sapphire.'],
    [['f', 'w'], 'f4 flips e4.'],
    [['o'], 'Corners empty. Rows 1 to 3 empty. Row 4: d Sapphire, e Ruby. Row 5: d to f Ruby. Rows 6 to 8 empty.'],
  ];
  for (const [keys, answer] of answers) {
    await player.press(...keys);
    assert.equal(await player.hear(/./), answer);
  }
});

test('Keyboard layout: letters work under AZERTY, and by their place under a non-Latin layout', async (t) => {
  const player = await newPlayer(t, '<reversi-game mode="two-players"></reversi-game>');
  const devtools = await player.page.context().newCDPSession(player.page);
  await player.tabTo(ON_BOARD);
  const presses = [
    ['m', 'Semicolon', 'd3'],
    ['a', 'KeyQ', 'a3'],
    ['é', 'Digit2', 'a2'],
    ['р', 'KeyH', 'h2'],
    ['ь', 'KeyM', 'd3'],
  ];
  for (const [key, code, square] of presses) {
    for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, key, code });
    assert.equal((await player.focused()).slice(0, 2), square, key);
  }
});
