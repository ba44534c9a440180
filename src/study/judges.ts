import type { Count, Square } from '../engine/notation.js';
import { countEmpties, type Position } from '../engine/position.js';
import type { PausableWork } from '../engine/search.js';
import { runInTimeSlices } from '../runtime/slices.js';
import type { MoveTreeCursor } from './cursor.js';
import { isWrongTry, nodesAlong } from './solution.js';
import { MAX_SOLVER_EMPTIES, perfectMoves, perfectPlayCount, solveMove, type WinDrawLoss } from './solver.js';
import { mainLineFrom, type MoveNode } from './tree.js';

/** What a wrong move leads to, as far as that is known and can be told. */
export interface Refutation {
  reply?: Square;
  /** The end of the game, with perfect play. */
  count?: Count;
  /** The moves with which an author answers it, in place of the two above. */
  line?: Square[];
}

export type MoveJudgement =
  | ({ correct: false } & Refutation)
  /** There are several replies where the solver has to pass, and none where the defender has. */
  | { correct: true; replies: Square[]; isSolved: boolean };

/** Knows a puzzle's answer. It is asked only about positions reached by right moves and its own replies. */
export interface PuzzleJudge {
  verdict(cursor: MoveTreeCursor, square: Square): Promise<MoveJudgement>;
  /** A right move. */
  solution(cursor: MoveTreeCursor): Promise<Square>;
}

/** The moves that end at least as well as `goal`. */
export function* movesKeepingGoal(position: Position, goal: WinDrawLoss): PausableWork<Square[]> {
  const moves: Square[] = [];
  for (const square of position.legalMoves()) if ((yield* solveMove(position, square)) >= goal) moves.push(square);
  return moves;
}

/** A reply on the square of a right move would give that move away, so it is left out. */
function* refute(position: Position, square: Square, rightMoves: readonly Square[]): PausableWork<Refutation> {
  const after = position.play(square);
  const replies = after.turn === position.turn ? [] : yield* perfectMoves(after);
  const reply = replies.find((each) => !rightMoves.includes(each));
  const best = reply ?? replies.at(0);
  return { reply, count: yield* perfectPlayCount(best ? after.play(best) : after) };
}

function* judgeByGoal(position: Position, square: Square, goal: WinDrawLoss): PausableWork<MoveJudgement> {
  if ((yield* solveMove(position, square)) < goal) {
    return { correct: false, ...(yield* refute(position, square, yield* movesKeepingGoal(position, goal))) };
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
export const goalJudge = (goal: WinDrawLoss): PuzzleJudge => ({
  verdict: ({ position }, square) => runInTimeSlices(judgeByGoal(position, square, goal)),
  solution: async ({ position }) => (await runInTimeSlices(perfectMoves(position)))[0],
});

/** An author may have other reasons than the result, so a move is refuted only where it provably ends worse. */
function* compareWithRightMoves(position: Position, square: Square, right: Square[]): PausableWork<Refutation> {
  if (countEmpties(position) > MAX_SOLVER_EMPTIES) return {};
  const isWorse = (yield* solveMove(position, square)) < (yield* solveMove(position, right[0]));
  return isWorse ? yield* refute(position, square, right) : {};
}

const squaresOf = (nodes: MoveNode[]): Square[] => nodes.flatMap(({ move }) => move?.square ?? []);

/** Accepts the moves of an author's solution, and answers its wrong tries with the author's replies. */
export function solutionJudge(root: MoveNode): PuzzleJudge {
  const choicesAt = ({ moves }: MoveTreeCursor): MoveNode[] => (nodesAlong(root, moves).at(-1) ?? root).children;
  const rightMovesAt = (cursor: MoveTreeCursor): Square[] =>
    squaresOf(choicesAt(cursor).filter((node) => !isWrongTry(node)));
  return {
    solution: (cursor) => Promise.resolve(rightMovesAt(cursor)[0]),
    async verdict(cursor, square) {
      const node = choicesAt(cursor).find(({ move }) => move?.square === square);
      const rest = node ? mainLineFrom(node).slice(1) : [];
      if (node && !isWrongTry(node)) {
        const nextTurn = rest.findIndex(({ move }) => move?.side === root.position.turn);
        return {
          correct: true,
          replies: squaresOf(nextTurn < 0 ? rest : rest.slice(0, nextTurn)),
          isSolved: nextTurn < 0,
        };
      }
      if (rest.length || node?.comment || node?.marks?.length) return { correct: false, line: squaresOf(rest) };
      return {
        correct: false,
        ...(await runInTimeSlices(compareWithRightMoves(cursor.position, square, rightMovesAt(cursor)))),
      };
    },
  };
}
