import type { Count, Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import { playOut } from '../engine/replay.js';
import type { Steps } from '../engine/search.js';
import { inSlices } from '../runtime/slices.js';
import { emptiesIn, finalCount, MAX_EMPTIES, outcomeOf, perfectMoves, type WinDrawLoss } from './solver.js';

/** What a wrong move leads to, as far as that is known and can be told. */
export interface Refutation {
  reply?: Square;
  /** The end of the game, with perfect play. */
  count?: Count;
}

export type Judgement =
  | ({ correct: false } & Refutation)
  /** There are several replies where the solver has to pass, and none where the defender has. */
  | { correct: true; replies: Square[]; isSolved: boolean };

/** Knows a puzzle's answer. It is asked only about positions reached by right moves and its own replies. */
export interface Judge {
  verdict(position: Position, square: Square): Promise<Judgement>;
  /** A right move. */
  solution(position: Position): Promise<Square>;
}

/** The moves that end at least as well as `goal`. */
export function* movesKeeping(position: Position, goal: WinDrawLoss): Steps<Square[]> {
  const moves: Square[] = [];
  for (const square of position.legalMoves()) if ((yield* outcomeOf(position, square)) >= goal) moves.push(square);
  return moves;
}

/** A reply on the square of a right move would give that move away, so it is left out. */
function* refute(position: Position, square: Square, rightMoves: readonly Square[]): Steps<Refutation> {
  const after = position.play(square);
  const replies = after.turn === position.turn ? [] : yield* perfectMoves(after);
  const reply = replies.find((each) => !rightMoves.includes(each));
  const best = reply ?? replies.at(0);
  return { reply, count: yield* finalCount(best ? after.play(best) : after) };
}

function* judgeByGoal(position: Position, square: Square, goal: WinDrawLoss): Steps<Judgement> {
  if ((yield* outcomeOf(position, square)) < goal) {
    return { correct: false, ...(yield* refute(position, square, yield* movesKeeping(position, goal))) };
  }
  const replies: Square[] = [];
  let after = position.play(square);
  while (after.turn && after.turn !== position.turn) {
    const [reply] = yield* perfectMoves(after);
    replies.push(reply);
    after = after.play(reply);
  }
  return { correct: true, replies, isSolved: !after.turn };
}

/** Accepts any move that keeps `goal`, and defends perfectly. */
export const goalJudge = (goal: WinDrawLoss): Judge => ({
  verdict: (position, square) => inSlices(judgeByGoal(position, square, goal)),
  solution: async (position) => (await inSlices(perfectMoves(position)))[0],
});

/** An author may have other reasons than the result, so a move is refuted only where it provably ends worse. */
function* compareWithLine(position: Position, square: Square, right: Square): Steps<Refutation> {
  if (emptiesIn(position) > MAX_EMPTIES) return {};
  const isWorse = (yield* outcomeOf(position, square)) < (yield* outcomeOf(position, right));
  return isWorse ? yield* refute(position, square, [right]) : {};
}

/** Accepts an author's line, of both sides' moves, and no other. Throws a RangeError if it has an illegal move. */
export function lineJudge(start: Position, moves: readonly Square[]): Judge {
  const line = playOut(start, moves);
  const restFrom = (position: Position): typeof line => line.slice(emptiesIn(start) - emptiesIn(position));
  return {
    solution: (position) => Promise.resolve(restFrom(position)[0].square),
    async verdict(position, square) {
      const [right, ...rest] = restFrom(position);
      if (square !== right.square) {
        return { correct: false, ...(await inSlices(compareWithLine(position, square, right.square))) };
      }
      const nextTurn = rest.findIndex(({ side }) => side === start.turn);
      const replies = nextTurn < 0 ? rest : rest.slice(0, nextTurn);
      return { correct: true, replies: replies.map((step) => step.square), isSolved: nextTurn < 0 };
    },
  };
}
