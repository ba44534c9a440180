import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goTo, openScreen, page, press, tabTo } from './support.js';

test('the menu with the coach, and Opponents', async (t) => {
  await openScreen('nook-coach-menu', 'Continue');
  await press(t, 'Tab', /^Play the computer , 5 opponents/);
  await press(t, 'Return', /Hard , Continue , 2 won, 1 drawn, 9 lost , A win pays 25 coins/);
  await tabTo(t, /^Rival , Up 1 · Your best is 14 , .* Level 12 , A win pays 27 coins/, 'shift+Tab');
});

test('Learn, with the habit, and Practice to its end', async (t) => {
  await openScreen('nook-learn', 'Practise');
  await press(t, 'shift+Tab', /^Your costliest habit , You often flip too much early , 10 times .* down from 15 \D+$/);
  await press(t, 'Tab', /^Practise , 1 of your own mistakes/);
  await press(t, 'Return', /Practice heading level 3\. \| 1 of 1\. Find a better move\. Last time: /);
  await goTo('Show me');
  await press(t, 'Return', /Too many flips, too early\. \w\d flips 4 pieces .*, exposed\.$/);
  await goTo('Next');
  await press(t, 'Return', /0 of 1 solved at the first try\.$/);
});

test('a lesson: its steps, a wrong try, a right one and its end', async (t) => {
  await openScreen('nook-learn', '5 Quiet moves');
  await press(t, 'Return', /Quiet moves heading level 3\. \| Step 1 of 6\. Exposed pieces\. .* opponent’s reply\.$/);
  for (const step of [/Step 2 of 6\. /, /Step 3 of 6\. .* Legal moves: d1, f2, f3, g3, g5\.$/]) {
    await goTo('Next');
    await press(t, 'Return', step);
  }
  assert.match(await page.locator('[aria-live]').first().textContent(), /^Step 3 of 6/);
  await tabTo(t, /Reversi board/);
  await press(t, 'm', /^d1, legal/);
  await press(
    t,
    'Return',
    /^Not d1\. d1 exposes 3 pieces .* Choose Try again, or any square, to take your move back\.$/,
  );
  await press(t, 'Return', 'Your move is taken back: try again.');
  await press(t, 'f', /^f1/);
  await press(t, '3', /^f3, legal/);
  await press(t, 'Return', /^Yes, f3\. .* Choose Next to go on\.$/);
  await page.evaluate(() => {
    const game = document.querySelector('reversi-game');
    return game.showScreens([...game.screens.slice(0, -1), { name: 'lesson', state: { id: 'quiet-moves', step: 5 } }]);
  });
  await goTo('Show me');
  await press(t, 'Return', /^The answer is c7\./);
  await press(t, 'Return', /^(?=.*\+5 coins).*Lesson 5 done\. Remember: /);
});

test('the Review: a turning point, and Why', async (t) => {
  await openScreen('nook-review', 'Learn from');
  await press(t, 'Return', /Move 4\. Ruby played b1\. .* Find a better move/);
  await goTo('Show me');
  await press(t, 'Return', /Gave a corner away\. .* a1, opponent’s reply\. c1, arrow to a1\.$/);
  await tabTo(t, /^Better e7 , 0 corners offered toggle button not pressed/);
  await press(t, 'Return', /After e7, Sapphire has no reply in a corner\./);
});

test('Your own board: scores, Set up, Share and Play from here', async (t) => {
  await openScreen('nook-games-empty', 'Your own board');
  await press(t, 'Return', /Your own board heading level 3\. \| The start\. Ruby’s turn\..* looks best for Ruby/);
  await tabTo(t, /Reversi board/);
  await press(t, 'm', /^d3, legal, flips 1, about [+−]?\d/);
  await press(t, 'Return', /^Move 1\. Ruby played d3, flipping d4\. Sapphire’s turn\..* looks best for Sapphire/);
  await goTo('Set up');
  await press(t, 'Return', /^Set up heading/);
  await tabTo(t, /Reversi board/);
  await press(t, 'Return', 'd3, Ruby');
  await goTo('Done');
  await press(t, 'Return', /Move 1\. Ruby played d3, flipping d4\. Sapphire’s turn\./);
  await goTo('Share');
  await press(t, 'Return', /^Share heading/);
  await goTo('Copy the tag');
  await press(t, 'Return', /^Tag copied\./);
  await goTo('Back');
  await press(t, 'Return', /Your own board\..* Move 1\. Ruby played d3/);
  await goTo('Play from here');
  await press(t, 'Return', /^Play from here heading/);
  await press(t, 'Tab', /^Against panel/);
  await tabTo(t, /^Play (push )?button/);
  await press(t, 'Return', /^(?=.*Reversi board.*Focus mode).*New game: .* You are Sapphire\./);
});
