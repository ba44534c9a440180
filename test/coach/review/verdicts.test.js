import assert from 'node:assert/strict';
import { test } from 'node:test';
import { identifyOpening } from '../../../src/coach/review/openings.js';
import { turningPoints } from '../../../src/coach/review/turning-points.js';
import {
  accuracyFromLosses,
  isMistake,
  isNearlyBestMove,
  outcomeChangeOf,
  verdictOnMove,
} from '../../../src/coach/review/verdicts.js';
import { Position } from '../../../src/engine/index.js';
import { replayTranscript } from '../../../src/engine/replay.js';

/** The verdict on a2, beside a1. */
const judge = (best, score, exact = false) =>
  verdictOnMove(
    [
      { move: 'a1', score: best, exact },
      { move: 'a2', score, exact },
    ],
    'a2',
  );

test('a gap under one piece is no gap', () => {
  assert.deepEqual(judge(3.4, 2.45), { square: 'a2', best: 'a2', score: 3, loss: 0, exact: false });
  assert.deepEqual(judge(3.4, 2.4), { square: 'a2', best: 'a1', score: 2, loss: 1, exact: false });
});

test('the word for a move follows from the figure shown, which is the gap between the scores shown', () => {
  for (let gap = 0; gap < 8; gap += 1 / 32) {
    const verdict = judge(8.4, 8.4 - gap);
    assert.equal(verdict.score + verdict.loss, 8);
    assert.equal(isMistake(verdict), verdict.loss >= 4);
    assert.equal(isNearlyBestMove(verdict), verdict.loss <= 2);
  }
});

test('only an exact change of the outcome makes a small loss a mistake', () => {
  const slips = [
    [1, -1],
    [2, 0],
    [0, -2],
    [4, 2],
  ].map(([best, score]) => outcomeChangeOf(judge(best, score, true)));
  assert.deepEqual(slips, ['WinToLoss', 'WinToDraw', 'DrawToLoss', undefined]);
  assert.deepEqual([judge(2, 0, true), judge(2, 0)].map(isMistake), [true, false]);
  assert.deepEqual([judge(2, 0, true), judge(2, 0)].map(isNearlyBestMove), [false, true]);
});

test('a verdict is not exact while another move might be better', () => {
  const scores = [
    { move: 'a1', score: 20, exact: true },
    { move: 'a2', score: 9, exact: false },
  ];
  assert.equal(verdictOnMove(scores, 'a1').exact, false);
});

test('accuracy follows the mean loss', () => {
  assert.deepEqual([[], [0, 0], [0, 2], [0, 8], [16]].map(accuracyFromLosses), [100, 100, 89, 50, 11]);
});

test('the turning points are the three mistakes that changed the outlook most, in the order played', () => {
  const moves = [
    [0, -5],
    [0, -30],
    [-40, -50],
    [5, -9],
    [0, -3],
    [0, -8],
    [-5, -25],
  ].map(([best, score], index) => ({
    ...judge(best, score),
    side: index === 1 ? 'white' : 'black',
  }));
  assert.deepEqual(turningPoints(moves, 'black'), [4, 6, 7]);
  assert.deepEqual(turningPoints(moves, null), [2, 4, 7]);
});

test('an opening is known by its last named position, however it is turned or reached', () => {
  const named = (moves) => identifyOpening([Position.start, ...replayTranscript(moves).map(({ after }) => after)]);
  assert.deepEqual(['c4e3f6e6f5', 'f5d6c3d3c4', 'e6f4c3c4d3', 'd3c5f6f5e6'].map(named), Array(4).fill('Tiger'));
  assert.deepEqual(['', 'f5', 'f5f6', 'f5d6c3d3c4b3', 'f5d6c3d3c4f4f6'].map(named), [
    null,
    null,
    'Diagonal',
    'Aubrey',
    'Stephenson',
  ]);
});
