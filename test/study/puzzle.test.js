import assert from 'node:assert/strict';
import { test } from 'node:test';
import { otherSide } from '../../src/engine/notation.js';
import { countEmpties, Position } from '../../src/engine/position.js';
import { pickRandom, seededRandomInt } from '../../src/engine/random.js';
import { MoveTreeCursor } from '../../src/study/cursor.js';
import { problemFromPosition, problemFromSolution } from '../../src/study/problem.js';
import { PuzzleAttempt } from '../../src/study/puzzle.js';
import { solveMove } from '../../src/study/solver.js';
import { margins } from './plain-solver.js';

function ending(empties, roll) {
  let position = Position.start;
  while (position.turn && countEmpties(position) > empties)
    position = position.play(pickRandom(position.legalMoves(), roll));
  return position;
}

function begin({ start, judge }, cursor = MoveTreeCursor.open({ start, moves: [] })) {
  const events = [];
  const puzzle = new PuzzleAttempt(cursor, judge, { onEvent: (each) => events.push(each), pause: async () => {} });
  return { puzzle, events };
}

const best = (scores) => Math.max(...scores.values());

/** Tries every legal move at a cursor, and goes on from each right one to the end of the game. */
async function checkEveryLine(problem, cursor, seen) {
  const { side, goal } = problem;
  const scores = margins(cursor.position);
  const isRight = (square) => scores.get(square) >= (goal === 'win' ? 1 : 0);
  for (const [square, score] of scores) {
    const { puzzle, events } = begin(problem, cursor);
    assert.equal(await puzzle.attempt(square), isRight(square), `${square} in ${cursor.position}`);
    const { move, replies, reply, count } = events.at(-1);
    if (isRight(square)) {
      for (const { before, square: defence } of replies)
        assert.equal(margins(before).get(defence), best(margins(before)));
      seen.defenderPassed += Number(move.passed !== null);
      seen.solverPassed += Number(replies.length > 1);
      assert.equal(puzzle.isSolved, !puzzle.cursor.position.turn);
      if (!puzzle.isSolved) {
        assert.equal(puzzle.cursor.position.turn, side);
        await checkEveryLine(problem, puzzle.cursor, seen);
      }
      continue;
    }
    assert.deepEqual([puzzle.cursor, puzzle.mistakes, puzzle.wrongMoves], [cursor, 1, [square]]);
    assert.equal(count[side] - count[otherSide(side)], score);
    const answers = move.after.turn === otherSide(side) ? [...margins(move.after)] : [];
    const punishing = answers.filter(([, margin]) => margin + score === 0).map(([answer]) => answer);
    const tellable = punishing.filter((answer) => !isRight(answer));
    assert.ok(tellable.length ? tellable.includes(reply) : reply === undefined, `${reply} after ${square}`);
    seen.withheld += Number(punishing.length > 0 && !reply);
  }
}

test('the goal, and the verdict on every move of every line, are those of a plain solver', async () => {
  const seen = { win: 0, draw: 0, lost: 0, defenderPassed: 0, solverPassed: 0, withheld: 0 };
  for (let seed = 0; seed < 60; seed++) {
    const start = ending(3 + (seed % 5), seededRandomInt(seed));
    const problem = await problemFromPosition(start);
    const kind = problem.goal ?? problem.code;
    assert.equal(kind, ['lost', 'draw', 'win'][Math.sign(best(margins(start))) + 1]);
    seen[kind]++;
    if (problem.goal) await checkEveryLine(problem, MoveTreeCursor.open({ start, moves: [] }), seen);
  }
  for (const [kind, times] of Object.entries(seen)) assert.ok(times > 0, `The sample has no case of ${kind}`);
});

test('a finished game and a position with 13 empty squares are refused, and one with 12 is solved', async () => {
  assert.deepEqual(await problemFromPosition(ending(0, seededRandomInt(1))), { code: 'over' });
  assert.deepEqual(await problemFromPosition(ending(13, seededRandomInt(1))), { code: 'too-deep', empties: 13 });
  assert.notEqual((await problemFromPosition(ending(12, seededRandomInt(1)))).code, 'too-deep');
});

test('the solver still pauses below a pass', () => {
  const passing = [];
  for (let seed = 0; !passing.length; seed++) {
    const position = ending(11, seededRandomInt(seed));
    const square = position.legalMoves().find((move) => position.play(move).turn === position.turn);
    if (square) passing.push(position, square);
  }
  assert.ok([...solveMove(...passing)].length > 0);
});

test('an author’s line is the only answer, and its replies are played', async () => {
  const { puzzle, events } = begin(problemFromSolution(Position.start, 'F5 d6c3'));
  assert.equal(await puzzle.attempt('e6'), false);
  assert.deepEqual([events.at(-1).reply, events.at(-1).count], [undefined, undefined]);
  assert.deepEqual(await Promise.all([puzzle.attempt('f5'), puzzle.attempt('c3')]), [true, true]);
  assert.deepEqual([puzzle.isSolved, puzzle.mistakes, puzzle.cursor.tried.length], [true, 1, 3]);
});

test('an author’s line may end on a reply', async () => {
  const { puzzle } = begin(problemFromSolution(Position.start, 'f5d6'));
  await puzzle.attempt('f5');
  assert.deepEqual([puzzle.isSolved, puzzle.cursor.lastMove.square], [true, 'd6']);
});

test('a variation is another right answer, with its own replies', async () => {
  const { puzzle } = begin(problemFromSolution(Position.start, '1. f5 (1. e6 {As good.} f4 2. c3 (2. d3)) d6 2. c3'));
  assert.deepEqual([await puzzle.attempt('e6'), puzzle.cursor.lastMove.square, puzzle.isSolved], [true, 'f4', false]);
  assert.deepEqual([await puzzle.attempt('d3'), puzzle.isSolved, puzzle.mistakes], [true, true, 0]);
});

test('a variation with a question mark answers a wrong try with its line, which is then taken back', async () => {
  const { puzzle, events } = begin(problemFromSolution(Position.start, 'f5 (e6? f4 c3)'));
  assert.equal(await puzzle.attempt('e6'), false);
  assert.deepEqual(events.map(({ kind }) => kind).join(), 'placed,judged,placed,placed,refuted,wrong');
  assert.deepEqual([events.at(-1).line, puzzle.cursor.position, puzzle.mistakes], [['f4', 'c3'], Position.start, 1]);
});

test('Show me gives a right move, even if a wrong try is written first', async () => {
  const { puzzle } = begin(problemFromSolution(Position.start, 'e6? (f5)'));
  await puzzle.showMe();
  assert.equal(puzzle.hint, 'f5');
});

test('a solution that cannot be used whole is refused', () => {
  for (const [solution, expected] of [
    ['f5a1', 'illegal-move 2 a1'],
    ['f5d6z9', 'bad-move 3 z9'],
    [' , ', 'no-moves  ,'],
    ['f5 d6 (f6) c3', 'unused-variation  f6'],
    ['f5 (f5 f6) d6', 'unused-variation  f5'],
    ['f5 (e6? f4 (f6))', 'unused-variation  f6'],
    ['f5 d6 c3? (c4??)', 'no-right-move  c3'],
  ]) {
    const problem = problemFromSolution(Position.start, solution);
    const { code, move, value = problem.square } = problem.error ?? problem;
    assert.equal([code, move, value.trim()].join(' '), expected);
  }
});

test('an illegal move is no mistake, and Show me gives a right move without playing it', async () => {
  const { puzzle, events } = begin(problemFromSolution(Position.start, 'f5d6c3'));
  assert.equal(await puzzle.attempt('a1'), false);
  await puzzle.showMe();
  assert.deepEqual(events, [{ kind: 'gave-up' }, { kind: 'shown', square: 'f5' }]);
  assert.deepEqual([puzzle.mistakes, puzzle.isShown, puzzle.cursor.position], [0, true, Position.start]);
});

test('Show me during the last move costs nothing', async () => {
  const { puzzle } = begin(problemFromSolution(Position.start, 'f5'));
  await Promise.all([puzzle.attempt('f5'), puzzle.showMe()]);
  assert.deepEqual([puzzle.isSolved, puzzle.isShown], [true, false]);
});

test('a judge that fails leaves the puzzle as it was', async () => {
  const { puzzle } = begin({ start: Position.start, judge: { verdict: () => Promise.reject(new Error('No coach')) } });
  await assert.rejects(puzzle.attempt('f5'), /No coach/);
  assert.deepEqual([puzzle.isBusy, puzzle.cursor.position], [false, Position.start]);
});
