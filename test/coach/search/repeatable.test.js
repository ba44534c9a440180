import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../../scripts/build/kernel.mjs';
import { Searcher } from '../../../src/coach/search/searcher.js';
import { Position } from '../../../src/engine/index.js';
import { opponent, SQUARES } from '../../../src/engine/notation.js';
import { after, drawn } from '../../engine/positions.js';
import { GAMES } from '../../support/games.js';

const { wasm, weights } = await kernelBytes();
const searcher = await Searcher.load(wasm, weights);
const afterMoves = (count) => after(GAMES.F.slice(0, 2 * count));
const scores = (position, options) => searcher.scoreMoves(String(position), options);

function minimax(position, side) {
  if (!position.turn) return position.count()[side] - position.count()[opponent(side)];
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
  const mirrored = (square) => SQUARES[SQUARES.indexOf(square) ^ 7];
  const position = afterMoves(25);
  const text = String(position);
  const image = SQUARES.map((square) => text[SQUARES.indexOf(mirrored(square))]).join('') + text.slice(64);
  assert.deepEqual(
    Object.fromEntries((await scores(image)).map(({ move, score }) => [mirrored(move), score])),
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
