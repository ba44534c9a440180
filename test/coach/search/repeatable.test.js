import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../../scripts/build/kernel.mjs';
import { Searcher } from '../../../src/coach/search/searcher.js';
import { Position } from '../../../src/engine/index.js';
import { otherSide, SQUARES } from '../../../src/engine/notation.js';
import { after, drawn } from '../../engine/positions.js';
import { GAMES } from '../../support/games.js';

const { wasm, weights } = await kernelBytes();
const searcher = await Searcher.load(wasm, weights);
const afterMoves = (count) => after(GAMES.F.slice(0, 2 * count));
const scores = (position, options) => searcher.scoreMoves(String(position), options);

const mirrored = (square) => SQUARES[SQUARES.indexOf(square) ^ 7];
const imageOf = (position) =>
  SQUARES.map((square) => String(position)[SQUARES.indexOf(mirrored(square))]).join('') + String(position).slice(64);

function minimax(position, side) {
  if (!position.turn) return position.count()[side] - position.count()[otherSide(side)];
  const outcomes = position.legalMoves().map((move) => minimax(position.play(move), side));
  return position.turn === side ? Math.max(...outcomes) : Math.min(...outcomes);
}

test('every legal move is scored, best first, and a finished game has none', async () => {
  const position = afterMoves(21);
  for (const depth of [1, 2, 5, undefined]) {
    const scored = await scores(position, { depth });
    assert.deepEqual(scored.map(({ move }) => move).sort(), position.legalMoves().sort());
    assert.ok(scored.every(({ score, exact }, at) => !exact && (!at || score <= scored[at - 1].score)));
    assert.ok(scored[0].score > scored.at(-1).score);
  }
  assert.deepEqual(await scores(drawn(['XXX'], '-')), []);
});

test('near the end the scores are those of plain minimax, through passes and early ends', async () => {
  for (const position of [afterMoves(53), afterMoves(56), afterMoves(59), drawn(['XO-O-'.padEnd(64, 'X')])]) {
    for (const { move, score, exact } of await scores(position)) {
      assert.deepEqual({ score, exact }, { score: minimax(position.play(move), position.turn), exact: true });
    }
  }
  assert.deepEqual(await scores(drawn(['XO']), { depth: 1 }), [{ move: 'c1', score: 3, exact: true }]);
});

test('scores depend neither on earlier searches nor on how the work is sliced', async () => {
  const sliced = await Searcher.load(wasm, weights, 1);
  for (const [count, depth] of [[14], [31, 13], [43]]) {
    const position = String(afterMoves(count));
    const first = await searcher.scoreMoves(position, { depth });
    await sliced.analyse(position, { depth: 13 });
    assert.deepEqual(await sliced.scoreMoves(position, { depth }), first);
    assert.deepEqual(await searcher.scoreMoves(position, { depth }), first);
  }
});

test('moves alike by symmetry score the same, and so does a position in a mirror', async () => {
  assert.equal(new Set((await scores(Position.start)).map(({ score }) => score)).size, 1);
  const position = afterMoves(25);
  assert.deepEqual(
    Object.fromEntries((await scores(imageOf(position))).map(({ move, score }) => [mirrored(move), score])),
    Object.fromEntries((await scores(position)).map(({ move, score }) => [move, score])),
  );
});

test('a line to the end of the game comes to the exact score', async () => {
  const position = afterMoves(48);
  const line = await searcher.bestLine(String(position), { depth: 60, length: 60 });
  const end = line.reduce((before, move) => before.play(move), position);
  assert.equal(end.turn, null);
  assert.equal(minimax(end, position.turn), (await scores(position))[0].score);
});

test('a cancelled search rejects with the reason, and the next one is as it would have been', async () => {
  const position = afterMoves(30);
  const expected = await scores(position);
  const signal = AbortSignal.timeout(20);
  await assert.rejects(scores(position, { depth: 40, signal }), { name: 'TimeoutError' });
  assert.deepEqual(await scores(position), expected);
});

test('a deep search finds one best move, whatever else it scores and however the board is turned', async () => {
  const position = afterMoves(38);
  const [best, ...others] = await searcher.searchDeeply(String(position));
  assert.deepEqual(others, []);
  const move = (await scores(position, { depth: 2 })).at(-1).move;
  const both = await searcher.searchDeeply(String(position), { move });
  assert.deepEqual(both[0], best);
  assert.ok(both[1].move === move && both[1].score < best.score);
  assert.deepEqual(
    await searcher.searchDeeply(imageOf(position), { move: mirrored(move) }),
    both.map((each) => ({ ...each, move: mirrored(each.move) })),
  );
});

test('near the end a deep search is exact', async () => {
  const position = afterMoves(48);
  const all = await scores(position);
  const [best, worst] = await searcher.searchDeeply(String(position), { move: all.at(-1).move });
  assert.deepEqual([best.score, best.exact, worst], [all[0].score, true, all.at(-1)]);
});
