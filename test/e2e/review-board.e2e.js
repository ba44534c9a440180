import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ON_BOARD, newPlayer } from '../support/player.js';

test('the review’s board has the game’s keys, reports, rules and Board in words', async (t) => {
  const coach = '<script type="module" src="reversi-coach.js"></script>';
  const player = await newPlayer(t, `${coach}<reversi-game coach></reversi-game>`);
  const { page } = player;
  assert.equal(await page.evaluate(() => window.game.review('f5f4', { human: 'red' })), false);
  assert.deepEqual(await page.evaluate(() => window.seen.errors), ['bad-argument']);
  await page.evaluate(() => window.game.review('f5f4', { human: 'white' }));
  await player.hear(/Review finished\./);
  await page.getByRole('button', { name: 'Step through' }).press('Enter');
  await page.getByRole('slider').press('End');
  await player.hear(/./);
  await player.tabTo(ON_BOARD, 'Shift+Tab');

  const answers = [
    [['4', 'f', 'ArrowLeft', 'r'], 'Row 4: d to f yours.'],
    [['v'], 'Column e: 4 yours, 5 theirs.'],
    [['x'], 'Diagonal b1 to h7: e4 yours, f5 theirs. Diagonal a8 to h1: d5 theirs, e4 yours.'],
    [
      ['o'],
      'Corners empty. Rows 1 to 3 empty. Row 4: d to f yours. Row 5: d to f theirs. Rows 6 to 8 empty. e3, The best move. f4, Mistake.',
    ],
    [['l'], 'You played f4, flipping e4.'],
    [['s'], 'Ruby 3, You 3. Ruby’s turn. Legal moves: c3, d3, e3, f3, g3.'],
    [['d', '3', 'w'], 'd3 flips d4 and e4.'],
  ];
  for (const [keys, answer] of answers) {
    await player.press(...keys);
    assert.equal(await player.hear(/./), answer);
  }

  await player.press('?');
  await page.getByRole('dialog', { name: 'How to play' }).getByText('Read out both diagonals').waitFor();
  await player.press('Escape');
  await player.isOn(/^d3, legal/);

  await player.tabTo(/^Board in words$/);
  await player.press('Enter');
  await player.isOn(/^Close$/);
  await player.tabTo(/^Moves so far$/);
  await player.press('Enter');
  assert.equal(await player.hear(/./), 'Moves so far: Ruby f5, You f4.');
  await player.tabTo(/^Play e3 flips e4/);
  await player.press('Enter');
  // A move that leaves the game opens Your own board.
  await player.hear(/Ruby played e3, flipping e4\./);
  await player.isOn(/^Your own board$/);
  assert.deepEqual(await player.names('dialog'), []);
});
