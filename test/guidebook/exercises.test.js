import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GOALS, judge } from '../../guidebook/goals.js';
import { bestMove } from '../../src/engine/index.js';
import { SQUARES } from '../../src/engine/notation.js';
import { EXERCISES, numbersIn, PUZZLE, squaresIn } from './book.js';

const isCorner = (square) => /^[ah][18]$/.test(square);
const cornersOf = (position) => position.legalMoves().filter(isCorner);
const sorted = (squares) => squares.toSorted();

/** The squares along which a move flips, one for each direction: those that touch it. */
const touching = (move, flips) =>
  flips.filter((square) => [0, 1].every((axis) => Math.abs(square.charCodeAt(axis) - move.charCodeAt(axis)) <= 1));

/** Plays on to the end by the engine's own search, which is perfect this late. */
const playedOut = (position) => (position.turn ? playedOut(position.play(bestMove(position))) : position);

/** For each goal, checks the explanation of one legal move, and says whether the move meets the goal. */
const MOVES = {
  threeLines({ position, move, why }) {
    const lines = touching(move, position.flips(move)).length;
    assert.deepEqual([numbersIn(why), squaresIn(why)], [[lines], [move, ...position.flips(move)]]);
    return lines === 3;
  },

  corner({ position, move, why }) {
    assert.deepEqual(numbersIn(why), isCorner(move) ? [] : [position.flips(move).length]);
    return isCorner(move);
  },

  fewestReplies({ position, move, after, why }) {
    const replies = after.legalMoves();
    assert.deepEqual([numbersIn(why), squaresIn(why)], [[replies.length], [move, ...replies]]);
    return replies.length === Math.min(...position.legalMoves().map((each) => position.play(each).legalMoves().length));
  },

  guardCorners({ position, move, after, why }) {
    const [corner] = cornersOf(after);
    assert.deepEqual(squaresIn(why), [move, ...(corner ? [corner, ...after.flips(corner)] : position.flips(move))]);
    return !corner;
  },

  forceCorner({ after, why }) {
    const outcomes = after.legalMoves().map((reply) => after.play(reply));
    for (const { turn } of outcomes) assert.equal(turn, 'black');
    const isForced = outcomes.every((outcome) => cornersOf(outcome).length);
    if (!isForced) assert.deepEqual(cornersOf(after.play(squaresIn(why)[1])), []);
    return isForced;
  },
};

/** For each goal, checks the entry at the back of the book. */
const ANSWERS = {
  threeLines({ position, solution, answer }) {
    assert.deepEqual(sorted(squaresIn(answer)), sorted([solution, ...position.flips(solution)]));
  },

  corner({ position, solution, answer }) {
    assert.deepEqual(squaresIn(answer), [bestMove(position), ...position.flips(solution)]);
  },

  fewestReplies({ position, answer }) {
    const counts = position.legalMoves().map((move) => position.play(move).legalMoves().length);
    assert.deepEqual(numbersIn(answer), counts.sort((a, b) => a - b).slice(0, 2));
  },

  guardCorners({ position, solution, answer }) {
    const [, corner, trapped, ...flipped] = squaresIn(answer);
    assert.deepEqual(
      flipped,
      position.flips(solution).filter((square) => square.endsWith('1')),
    );
    assert.doesNotMatch(String(position.play(solution)).slice(0, 8), /O/);
    for (const move of position.legalMoves().filter((each) => each !== solution)) {
      assert.ok(position.play(move).flips(corner).includes(trapped), move);
    }
  },

  forceCorner({ position, solution, answer }) {
    const [, left, right, trapped, corner] = squaresIn(answer);
    const after = position.play(solution);
    assert.deepEqual([after.at(left), after.at(right)], ['white', 'white']);
    for (const reply of after.legalMoves()) {
      assert.equal(after.play(reply).at(solution), 'black');
      assert.ok(after.play(reply).flips(corner).includes(trapped), reply);
    }
  },
};

test('every goal has one exercise', () => {
  assert.deepEqual(
    EXERCISES.map(({ goal }) => goal),
    Object.keys(GOALS),
  );
});

test('the puzzle has four empty squares and one winning move, and its printed answer is true', () => {
  const { position, answer } = PUZZLE;
  const countAfter = (move) => playedOut(position.play(move)).count();
  const figures = (move) => [position.flips(move).length, ...Object.values(countAfter(move))];
  const winners = position.legalMoves().filter((move) => countAfter(move).black > countAfter(move).white);
  assert.deepEqual([position.turn, winners], ['black', [answer.slice(0, 2)]]);
  assert.deepEqual(numbersIn(answer), squaresIn(answer).flatMap(figures));
  assert.equal(SQUARES.filter((square) => !position.at(square)).length, 4);
});

for (const exercise of EXERCISES) {
  const { id, goal, position, solution } = exercise;

  test(`${id} has one right move, and explains every legal move truthfully`, () => {
    assert.equal(position.turn, 'black');
    assert.ok(position.legalMoves().length >= 3);
    for (const move of position.legalMoves()) {
      const { isRight, why } = judge(goal, position, move);
      const after = position.play(move);
      // The explanations take it that Sapphire answers.
      assert.equal(after.turn, 'white');
      assert.equal(MOVES[goal]({ position, move, after, why }), isRight, why);
      assert.equal(isRight, move === solution, why);
    }
  });

  test(`${id} explains every illegal square`, () => {
    for (const square of SQUARES.filter((each) => !position.legalMoves().includes(each))) {
      const { isRight, why } = judge(goal, position, square);
      assert.equal(isRight, false);
      assert.ok(why.startsWith(`${square} ${position.at(square) ? 'is taken' : 'flips nothing'}`), why);
    }
  });

  test(`the printed answer to ${id} is true`, () => ANSWERS[goal](exercise));
}
