import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bestMove, chooseMove, Position } from '../../src/engine/index.js';
import * as plain from '../support/array-rules.js';
import { GAMES } from '../support/games.js';
import { minimaxMoves } from './minimax.js';
import { after, drawn, forAll, played } from './positions.js';

const LEVELS = ['easy', 'medium', 'hard', 'casual', 'thoughtful'];
const isCorner = (square) => /[ah][18]/.test(square);

const choices = (position, level, seeds) =>
  Array.from({ length: seeds }, (_, seed) => chooseMove(position, level, seed));

const distinct = (position, level, seeds = 60) =>
  position.legalMoves().filter(Set.prototype.has, new Set(choices(position, level, seeds)));

/** Asserts how often each square is chosen, to within three points in a hundred. */
function assertShares(position, level, shares) {
  const moves = choices(position, level, 2000);
  assert.deepEqual(new Set(moves), new Set(Object.keys(shares)));
  for (const [square, share] of Object.entries(shares)) {
    const actual = moves.filter((move) => move === square).length / moves.length;
    assert.ok(Math.abs(actual - share) < 0.03, `${square}: ${actual}, not ${share}`);
  }
}

// Black's moves: a1 turns one piece, e3 and e7 turn three, and c5 turns one.
const CORNER_ROWS = ['-OX-----', '--------', 'XOOO----', '--------', 'XO------', '--------', 'XOOO----'];

describe('every level', () => {
  for (const level of LEVELS) {
    it(`${level} plays a legal move that depends on the seed and the position alone`, () => {
      forAll(played(1, 60), 15, (position) => {
        const move = chooseMove(position, level, -7);
        assert.ok(position.legalMoves().includes(move));
        bestMove(Position.start);
        assert.equal(chooseMove({ toString: () => String(position) }, level, -7), move);
      });
    });

    it(`${level} stays legal while its opponent keeps passing`, () => {
      const position = after(GAMES.C);
      for (const move of choices(position, level, 30)) assert.ok(position.flips(move).length, move);
    });

    it(`${level} breaks ties evenly`, () => {
      assertShares(drawn(['--------', '-XO-----', '--------', '--------', '-XO-----']), level, { d2: 0.5, d5: 0.5 });
    });
  }

  it('refuses a bad level, seed or position', () => {
    assert.throws(() => chooseMove(Position.start, 'master', 1), /"master" is not a level: use easy, medium, hard/);
    assert.throws(() => chooseMove(Position.start, 'toString', 1), /not a level/);
    assert.throws(() => chooseMove(Position.start, 'easy', 0.5), /0.5 is not a seed: use an integer/);
    assert.throws(() => chooseMove(undefined, 'easy', 1), /not a position/);
    assert.throws(() => chooseMove(after(GAMES.D), 'easy', 1), /the game is over/);
    assert.throws(() => bestMove(after(GAMES.D)), /the game is over/);
  });
});

describe('easy', () => {
  it('takes a legal corner half the time', () => {
    assertShares(drawn(CORNER_ROWS), 'easy', { a1: 1 / 2, e3: 1 / 6, c5: 1 / 6, e7: 1 / 6 });
  });

  it('takes a corner when nothing else is legal', () => assertShares(drawn(['-OX-----']), 'easy', { a1: 1 }));
});

describe('casual', () => {
  it('takes a corner before more flips', () => assertShares(drawn(CORNER_ROWS), 'casual', { a1: 1 }));

  it('otherwise turns the most pieces', () => {
    assertShares(drawn(CORNER_ROWS.with(0, '--------')), 'casual', { e3: 0.5, e7: 0.5 });
  });

  it('takes the corner that turns more', () => assertShares(drawn(['-OXXXOO-']), 'casual', { h1: 1 }));
});

for (const [level, evaluate] of Object.entries({
  medium: plain.evaluateByPieces,
  thoughtful: plain.evaluateByMobility,
})) {
  describe(level, () => {
    it('chooses among the best moves at depth 3', () => {
      forAll(played(1, 58), 15, (position) => {
        assert.deepEqual(distinct(position, level), minimaxMoves(position, 3, evaluate));
      });
    });

    it('prefers a won game to any estimate', () => {
      assert.deepEqual(distinct(after(GAMES.D.slice(0, -2)), level), ['c5']);
    });
  });
}

describe('hard and Hint', () => {
  it('are perfect from eight empty squares, with no slip', () => {
    forAll(played(8, 8), 12, (position) => {
      const perfect = minimaxMoves(position, Infinity);
      assert.ok(perfect.includes(bestMove(position)));
      assert.deepEqual(distinct(position, 'hard'), perfect);
    });
  });

  it('search to depth 6 before that', () => {
    forAll(played(9, 10), 12, (position) => {
      assert.ok(minimaxMoves(position, 6, plain.evaluateByStructure).includes(bestMove(position)));
    });
  });

  it('hard slips one move in ten, and never into giving a corner', () => {
    const position = after(GAMES.G.slice(0, 2 * 48));
    const best = minimaxMoves(position, 6, plain.evaluateByStructure);
    const { cells, side } = plain.read(String(position));
    const safe = plain
      .moves(cells, side)
      .filter(
        (move) =>
          !plain
            .moves(plain.play(cells, side, move), -side)
            .map(plain.nameOf)
            .some(isCorner),
      )
      .map(plain.nameOf);
    assert.ok(safe.length > 1 && safe.length < position.legalMoves().length, 'The position must tell slips apart');

    const shares = Object.fromEntries(safe.map((square) => [square, 0.1 / safe.length]));
    for (const square of best) shares[square] = (shares[square] ?? 0) + 0.9 / best.length;
    assertShares(position, 'hard', shares);
  });

  it('hard plays the best move when every slip would give a corner', () => {
    const position = after(GAMES.H);
    assert.equal(position.legalMoves().length, 2);
    assert.deepEqual(distinct(position, 'hard', 100), minimaxMoves(position, 6, plain.evaluateByStructure));
  });
});
