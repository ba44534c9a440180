import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { goTo, openSite, orca, page, press, startAt, tabTo } from './support.js';

test('a game by link: a move, sending it, and the friend’s reply from Board in words', async (t) => {
  await openSite('nook.html', 'Play a friend');
  await press(t, 'Return', /New game by link , Send each move in any chat/);
  await press(t, 'Return', /Reversi board.*Focus mode.* Your turn\. Pick a dot, then send your move\./);
  await press(t, 'm', /^d3, legal/);
  await press(t, 'Return', /^You played d3, flipping 1\. .* The Send your move button is after the board\.$/);
  await tabTo(t, /^Send your move/);
  await press(t, 'Return', /^(?=.*Waiting\. When the reply comes).*Link copied\./);

  const link = await page.getByLabel('Link copied').inputValue();
  await page.goto('about:blank');
  // Under another name the same server has other saves, as a friend's browser has.
  await page.goto(link.replace('127.0.0.1', 'localhost'));
  t.diagnostic(await orca.hear(/./));
  await goTo('Board in words');
  await press(t, 'Return', /Close/);
  await press(t, 'Tab', /^Last move/);
  await press(t, 'Return', /Your friend played d3, flipping d4\./);
  await tabTo(t, /^Always name the squares flipped/);
  await press(t, 'space', 'on');
  await press(t, 'shift+Tab', /^Play c5 flips d5/);
  await press(t, 'Return', /You played c5, flipping d5\. You can take it back/);
});

test('<reversi-lesson>: a step, a puzzle that Next waits for, and the end', async (t) => {
  await openSite('article.html', 'Next');
  const lessonButton = (name) => page.locator('reversi-lesson').getByRole('button', { name });
  await startAt(lessonButton('Back'), /Back/);
  await press(t, 'Tab', /^Next/);
  await press(t, 'Return', /^Step 2 of 3(?!.*Step)/);
  await press(t, 'Down', /^Leave few of them heading/);
  await tabTo(t, /Reversi board/);
  await press(t, 'b', /^b1/);
  await press(t, '3', /^b3, legal/);
  await press(t, 'Return', 'You played b3, flipping c4. Yes, b3. Solved! One disc flipped, and the wall still stands.');
  await startAt(lessonButton('Next'), /Next/);
  await press(t, 'Return', /^Step 3 of 3(?!.*Step)/);
  await tabTo(t, /^Finish/);
  await press(t, 'Return', /You have finished the lesson\./);
});

test('frame.html, with no coins: no prize or price is spoken', async (t) => {
  const tag = { name: 'reversi-game', attributes: { 'no-coins': true } };
  await openSite(`frame.html#${encodeURIComponent(JSON.stringify(tag))}`, 'Medium');
  await press(t, 'shift+Tab', /^Easy ,.* \d+ lost (push )?button/);
  await press(t, 'Return', /^(?=.*Reversi board.*Focus mode).*Your turn\./);
  await tabTo(t, /^Hint (push )?button/);
  await press(t, 'Return', /^Hint: \w\d\.$/);
});

// Last, since the browser's list of downloads stays open and takes keys.
test('the hub: a backup, a restored one and a bad file', async (t) => {
  await openSite('', 'Back up');
  await press(t, 'Return', /Your coins, records and rounds are in the downloaded file\./);
  for (const [file, expected] of [
    ['test/fixtures/export-habit.json', /Restored: .* You have \d+ coins/],
    ['package.json', /That file is not a Reversi backup/],
  ]) {
    await page.locator('#backup-file').setInputFiles(join(ROOT, file));
    t.diagnostic(await orca.hear(expected));
  }
});
