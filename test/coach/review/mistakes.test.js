import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { reasonFor, slipOf, turningPoints } from '../../../src/coach/review/mistakes.js';
import { forAll, played } from '../../engine/positions.js';
import { moves, nameOf, play, read } from '../../support/array-rules.js';

const NEIGHBOURS = { a1: 'b1 a2 b2', h1: 'g1 g2 h2', a8: 'a7 b7 b8', h8: 'g7 h7 g8' };
const indexOf = (square) => 'abcdefgh'.indexOf(square[0]) + 8 * (square[1] - 1);

test('every reason is true of its position, by rules written apart from the engine', () => {
  const seen = new Set();
  forAll(fc.tuple(fc.oneof(played(10, 50), played(4, 9)), fc.nat()), 500, ([before, choice]) => {
    const { cells, side } = read(String(before));
    const repliesTo = (square) => moves(play(cells, side, indexOf(square)), -side).map(nameOf);
    const legal = before.legalMoves();
    const best = legal[choice % legal.length];
    for (const square of legal.filter((move) => move !== best)) {
      const after = before.play(square);
      for (const reply of after.legalMoves()) {
        const reason = reasonFor({ side: before.turn, square, before, after }, { best, reply });
        const left = () => moves(play(play(cells, side, indexOf(square)), -side, indexOf(reply)), side).length;
        const isTrue = {
          MissedCorner: () => best in NEIGHBOURS && !(square in NEIGHBOURS),
          GaveCorner: ({ corner }) =>
            corner in NEIGHBOURS && repliesTo(square).includes(corner) && !repliesTo(best).includes(corner),
          BesideCorner: ({ corner }) =>
            NEIGHBOURS[corner].includes(square) && !NEIGHBOURS[corner].includes(best) && !after.at(corner),
          FewMoves: ({ count }) => repliesTo(square).includes(reply) && left() === count && count <= 2,
          NoMoves: () => repliesTo(square).includes(reply) && left() === 0 && after.play(reply).turn !== null,
          GaveMoves: ({ count, fewer }) =>
            repliesTo(square).length === count && repliesTo(best).length === fewer && count > fewer,
        };
        if (!reason) continue;
        seen.add(reason.kind);
        assert.ok(isTrue[reason.kind](reason), `${before}: ${square}, best ${best}: ${JSON.stringify(reason)}`);
      }
    }
  });
  assert.deepEqual([...seen].sort(), 'BesideCorner FewMoves GaveCorner GaveMoves MissedCorner NoMoves'.split(' '));
});

test('only exact scores let a win or a draw slip', () => {
  const pairs = [[4, -2], [2, 0], [0, -2], [9, 1], [-1, -9], [0, 0]]; // prettier-ignore
  const slips = (exact) => pairs.map(([bestScore, score]) => slipOf({ bestScore, score, exact }) ?? '-').join(' ');
  assert.equal(slips(true), 'WinToLoss WinToDraw DrawToLoss - - -');
  assert.equal(slips(false), 'Lead - - - - -');
});

test('the turning points are the three that changed most, in order, and only the person’s own', () => {
  const scores = [[0, -3], [0, -20], [5, -5], [0, -5], [-50, -60], [0, -30], [0, -12], [2, -2, true]]; // prettier-ignore
  const study = {
    moves: scores.map((_, index) => ({ side: index % 2 ? 'white' : 'black' })),
    judgements: scores.map(([bestScore, score, exact = false]) => ({ bestScore, score, exact })),
  };
  assert.deepEqual(turningPoints(study, 'black'), [3, 7]);
  assert.deepEqual(turningPoints(study, null), [2, 6, 8]);
  study.judgements[4].bestScore = -32;
  assert.deepEqual(turningPoints(study, 'black'), [3, 5, 7], 'a blunder counts in a lost game too');
});
