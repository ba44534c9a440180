import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseBitboard } from '../../src/engine/bitboard.js';
import * as evaluations from '../../src/engine/evaluation.js';
import { Position } from '../../src/engine/index.js';
import { SQUARES } from '../../src/engine/notation.js';
import { bestMoves, WIN_SCORE } from '../../src/engine/search.js';
import { runToCompletion } from '../../src/runtime/slices.js';
import * as plain from '../support/array-rules.js';
import { minimaxMoves } from './minimax.js';
import { anyText, forAll, played } from './positions.js';

const unfinished = anyText.map(Position.parse).filter((position) => position.turn !== null);

for (const name of ['evaluateByPieces', 'evaluateByMobility', 'evaluateByStructure']) {
  const agreesAt = (depth) => (position) => {
    const moves = runToCompletion(bestMoves(parseBitboard(String(position)), depth, evaluations[name]));
    assert.deepEqual(
      moves.map((move) => SQUARES[move]),
      minimaxMoves(position, depth, plain[name]),
    );
  };

  describe(name, () => {
    it('agrees with its statement on an array, and stays below a win', () => {
      forAll(anyText, 500, (text) => {
        const { cells, side } = plain.read(text);
        const estimate = evaluations[name](...parseBitboard(text));
        assert.equal(estimate, plain[name](cells, side) + 0);
        assert.ok(Math.abs(estimate) < WIN_SCORE);
      });
    });

    it('finds just the moves of plain minimax on any board', () => forAll(unfinished, 60, agreesAt(2)));
    it('finds just the moves of plain minimax in a game', () => forAll(played(1, 60), 8, agreesAt(4)));
    it('finds just the moves of plain minimax among passes and endings', () => forAll(played(1, 9), 20, agreesAt(6)));
  });
}
