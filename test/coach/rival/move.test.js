import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../../scripts/build/kernel.mjs';
import { moveInStyle } from '../../../src/coach/rival/move.js';
import { PLAY_STYLES } from '../../../src/coach/rival/styles.js';
import { Searcher } from '../../../src/coach/search/searcher.js';
import { TOP_LEVEL } from '../../../src/model/modes.js';
import { after } from '../../engine/positions.js';
import { GAMES } from '../../support/games.js';

const { wasm, weights } = await kernelBytes();
const searcher = await Searcher.load(wasm, weights);
const scoreMoves = (position, options) => searcher.scoreMoves(position, options);
const afterMoves = (count) => after(GAMES.G.slice(0, 2 * count));

async function choices(position, level, score = scoreMoves) {
  const moves = [];
  for (let seed = 0; seed < 30; seed++)
    moves.push(await moveInStyle(score, position, PLAY_STYLES[level - 1], { seed }));
  return moves;
}

test('there is a style for every level', () => assert.equal(PLAY_STYLES.length, TOP_LEVEL));

test('a move depends on the seed, and neither on earlier searches nor on who leads', async () => {
  const position = afterMoves(20);
  const first = await choices(position, 8);
  assert.ok(new Set(first).size > 2);
  await searcher.analyse(String(position), { depth: 8 });
  assert.deepEqual(await choices(position, 8), first);
  const farAhead = async (...asked) =>
    (await scoreMoves(...asked)).map((each) => ({ ...each, score: each.score + 32 }));
  assert.deepEqual(await choices(position, 8, farAhead), first);
});

test('the lowest level flips more than the highest, which loses less', async () => {
  const totals = { flips: [0, 0], score: [0, 0] };
  for (const position of [14, 20, 26].map(afterMoves)) {
    const scored = await scoreMoves(String(position), { depth: 7 });
    for (const [end, level] of [1, TOP_LEVEL].entries()) {
      for (const move of await choices(position, level)) {
        totals.flips[end] += position.flips(move).length;
        totals.score[end] += scored.find((each) => each.move === move).score;
      }
    }
  }
  assert.ok(totals.flips[0] > totals.flips[1] && totals.score[0] < totals.score[1], JSON.stringify(totals));
});

test('a middle level takes a corner and keeps off the diagonal, even where its scores see no difference', async () => {
  const blind = async (...asked) => (await scoreMoves(...asked)).map((each) => ({ ...each, score: 0 }));
  const [diagonal, corner] = [afterMoves(18), afterMoves(25)];
  assert.ok(diagonal.legalMoves().includes('g2'));
  assert.ok(!(await choices(diagonal, 7, blind)).includes('g2'));
  assert.ok((await choices(corner, 7, blind)).filter((move) => move === 'h1').length >= 27);
});
