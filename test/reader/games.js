import { test } from 'node:test';
import { GAMES } from '../support/games.js';
import { SIZES } from '../support/screens.js';
import { open, openScreen, press, tabTo } from './support.js';

test('the Nook: the menu, the board, an illegal square, a move and its reply, a hint and a question', async (t) => {
  await open('');
  await tabTo(t, /^Easy , 0 won, 0 drawn, 0 lost , A win pays 5 coins (push )?button/);
  await press(
    t,
    'Return',
    /^(?=.*Reversi board.*a1, empty.*Arrows move.*Focus mode).*New game: Easy\. You are Ruby\. Your turn\./,
  );
  await press(t, 'Return', 'a1 flips nothing. Legal moves: d3, c4, f5, e6.');
  await press(t, 'm', /^d3, legal, flips 1\./);
  await press(t, 'Return', 'You played d3, flipping 1. Computer’s turn. | Computer played c5, flipping 1. Your turn.');
  await press(t, 'question', /^How to play dialog Keys on the board.*Next legal move.*Close/);
  await press(t, 'Escape', /Reversi board.*d3, yours.*Focus mode/);
  await press(t, 'm', /^b6, legal/);
  await press(t, 'Return', 'You played b6, flipping 1. Computer’s turn. | Computer played d2, flipping 2. Your turn.');
  await tabTo(t, /^Hint 15 coins/);
  await press(t, 'Return', /^Hint: \w\d\. Paid 15 coins\. You have 15 coins\.$/);
  await tabTo(t, /^Restart 5 coins/);
  await press(t, 'Return', /^Start over\? dialog This board will be cleared\. \| Keep playing/);
  await press(t, 'Escape', /Restart 5 coins/);
});

test('the Nook: every report, by its key', async (t) => {
  await open('mode="easy" moves="c4c3c2b2e6d2" reply-delay="60000"');
  await tabTo(t, /Reversi board/);
  await press(t, 'w', 'a1 flips b2, c3 and d4, takes a corner.');
  await press(t, 'r', 'Row 1 empty.');
  await press(t, 'x', 'Diagonal a1 to h8: b2 to d4 theirs, e5 yours.');
  await press(t, 'l', 'Computer played d2, flipping c2.');
  await press(t, 's', /^You 5, Computer 5\. Your turn\. Legal moves: a1, /);
  await press(t, 'c', /^c1/);
  await press(t, 'v', 'Column c: 2 and 3 theirs, 4 yours.');
  await press(
    t,
    'o',
    /^Corners empty\. Row 1 empty\. Row 2: b to d theirs\. Row 3: c theirs\..* Rows 7 and 8 empty\.$/,
  );
  await press(t, 'a', /^a1/);
  await press(t, 'Return', 'You played a1, flipping 3. Corner taken. Computer’s turn.');
});

test('the Nook: Board in words, two moves from it, and the switch', async (t) => {
  await open('mode="medium"');
  await tabTo(t, /Board in words (push )?button/);
  await press(t, 'Return', /^Board in words dialog \| Close/);
  await tabTo(t, /^Overview/);
  await press(t, 'Return', /Corners empty\. Rows 1 to 3 empty\. Row 4: d theirs, e yours\./);
  await tabTo(t, /^Play d3 flips d4 (push )?button/);
  await press(t, 'Return', 'You played d3, flipping 1. Computer’s turn. | Computer played c5, flipping 1. Your turn.');
  await tabTo(t, /^Always name the squares flipped/);
  await press(t, 'space', 'on');
  await press(t, 'shift+Tab', /^Play \w\d flips/);
  // The reply depends on how many rounds the earlier tests began.
  await press(
    t,
    'Return',
    /^You played f6, flipping e5\. Computer’s turn\. \| Computer played \w\d, flipping \w\d(, \w\d)*\. Your turn\.$/,
  );
  await press(t, 'Tab', /^Play \w\d flips/);
  await tabTo(t, /^Always name the squares flipped/);
  await press(t, 'space', 'off');
  await press(t, 'Escape', /Board in words (push )?button/);
});

test('the Nook: a result, and the way to the next game', async (t) => {
  await open(`mode="easy" moves="${GAMES.D.slice(0, -2)}"`);
  await tabTo(t, /Reversi board/);
  await press(t, 'c', /^c1/);
  await press(t, '5', /^c5, legal/);
  await press(
    t,
    'Return',
    /^You played c5, flipping \d\. You win, 13 to 0\. Neither side can move\. The Play again button is after the board\.$/,
  );
  await press(t, 'Tab', /Play again/);
  await press(t, 'Return', /^(?=.*Reversi board.*Focus mode).*New game: Easy\./);
});

test('the Nook: the next game after a full board', async (t) => {
  await openScreen('nook-draw', 'Play again', SIZES.box);
  await press(t, 'Return', /^(?=.*Reversi board.*Focus mode).*New game: Hard\./);
});

test('the Arcade: a pass, a question and a new game', async (t) => {
  await open(`edition="arcade" moves="${GAMES.C.slice(0, -4)}"`);
  await tabTo(t, /Reversi board/);
  await press(t, '5', /^a5, legal/);
  await press(t, 'Return', /^You played a5, flipping \d\. Computer had no move and passed\. Your turn\.$/);
  await tabTo(t, /New game (push )?button/);
  await press(t, 'Return', /^Start over\? dialog.*Keep playing/);
  await press(t, 'Tab', /New game (push )?button/);
  await press(t, 'Return', /^(?=.*Reversi board.*Focus mode).*New game: Casual\. You are Black\./);
});

test('the Review: the slider, the board and its reports, and a bad text', async (t) => {
  await openScreen('nook-review', 'Step through', SIZES.phone);
  await tabTo(t, /Open or save/);
  await press(t, 'Return', /expanded/);
  await tabTo(t, /^Paste moves/);
  await tabTo(t, /^Review text/);
  await press(t, 'Return', 'No game found. Try moves such as f5d6c3.');
  await tabTo(t, /Step through/, 'shift+Tab');
  await press(t, 'Return', /Start\./);
  await tabTo(t, /Reversi board.*Focus mode/);
  await press(t, 'r', 'Row 1: c to e Sapphire, f Ruby, h Sapphire.');
  await press(t, 'o', /^Corners: .* Row 8: /);
  await tabTo(t, /Moves of the game/);
  await press(t, 'End', /Move 14\. Ruby played f8\..* Final score: Ruby 30, Sapphire 33\./);
});
