import type { Side } from '../engine/notation.js';
import { countEmpties, type Position } from '../engine/position.js';
import { GameFileError } from '../files/error.js';
import { parseArticleGame } from '../files/read-article.js';
import { runInTimeSlices } from '../runtime/slices.js';
import { goalJudge, movesKeepingGoal, solutionJudge, type PuzzleJudge } from './judges.js';
import { findSolutionError, type SolutionError } from './solution.js';
import { MAX_SOLVER_EMPTIES } from './solver.js';
import { buildMoveTree, type MoveNode } from './tree.js';

/** A position with a goal, and the judge of its moves. */
export interface PuzzleProblem {
  start: Position;
  side: Side;
  /** To win, or else to draw, or to find the author's line. */
  goal: 'win' | 'draw' | 'line';
  /** Whether there is a choice of first moves, and only one is right. */
  hasOneAnswer: boolean;
  judge: PuzzleJudge;
  /** The root of the author's solution, if there is one. */
  solution?: MoveNode;
}

/** Why a position cannot be a puzzle. */
export type ProblemError =
  | { code: 'no-position' | 'over' }
  | { code: 'too-deep'; empties: number }
  | { code: 'lost' | 'wrong-turn'; side: Side }
  | { code: 'bad-solution'; error: GameFileError }
  | SolutionError;

/** Sets the goal that perfect play reaches. */
export async function problemFromPosition(start: Position): Promise<PuzzleProblem | ProblemError> {
  const [side, empties] = [start.turn, countEmpties(start)];
  if (!side) return { code: 'over' };
  if (empties > MAX_SOLVER_EMPTIES) return { code: 'too-deep', empties };
  for (const outcome of [1, 0] as const) {
    const { length } = await runInTimeSlices(movesKeepingGoal(start, outcome));
    const hasOneAnswer = length === 1 && start.legalMoves().length > 1;
    if (length) return { start, side, goal: outcome ? 'win' : 'draw', hasOneAnswer, judge: goalJudge(outcome) };
  }
  return { code: 'lost', side };
}

/** Takes an author's move list, with its comments and variations, as the answer. */
export function problemFromSolution(position: Position, text: string): PuzzleProblem | ProblemError {
  if (!position.turn) return { code: 'over' };
  let solution;
  try {
    solution = buildMoveTree(parseArticleGame(text, position));
  } catch (error) {
    if (error instanceof GameFileError) return { code: 'bad-solution', error };
    throw error;
  }
  const { position: start, children } = solution;
  if (!children.length || !start.turn) return { code: 'bad-solution', error: new GameFileError('no-moves', text) };
  const judge = solutionJudge(solution);
  return findSolutionError(solution) ?? { start, side: start.turn, goal: 'line', hasOneAnswer: false, judge, solution };
}
