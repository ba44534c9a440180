import type { Side, Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import { inSlices } from '../runtime/slices.js';
import { goalJudge, lineJudge, movesKeeping, type Judge } from './judges.js';
import { emptiesIn, MAX_EMPTIES } from './solver.js';

/** A position with a goal, and the judge of its moves. */
export interface Problem {
  start: Position;
  side: Side;
  /** To win, or else to draw, or to find the author's line. */
  goal: 'win' | 'draw' | 'line';
  /** Whether there is a choice of first moves, and only one is right. */
  hasOneAnswer: boolean;
  judge: Judge;
}

/** Why a position cannot be a puzzle. */
export type ProblemError =
  | { code: 'no-position' | 'over' }
  | { code: 'too-deep'; empties: number }
  | { code: 'lost'; side: Side }
  | { code: 'bad-solution'; move: number; value: string };

/** Sets the goal that perfect play reaches. */
export async function problemFromPosition(start: Position): Promise<Problem | ProblemError> {
  const [side, empties] = [start.turn, emptiesIn(start)];
  if (!side) return { code: 'over' };
  if (empties > MAX_EMPTIES) return { code: 'too-deep', empties };
  for (const outcome of [1, 0] as const) {
    const { length } = await inSlices(movesKeeping(start, outcome));
    const hasOneAnswer = length === 1 && start.legalMoves().length > 1;
    if (length) return { start, side, goal: outcome ? 'win' : 'draw', hasOneAnswer, judge: goalJudge(outcome) };
  }
  return { code: 'lost', side };
}

/** Takes an author's transcript of both sides' moves as the answer. */
export function problemFromSolution(start: Position, solution: string): Problem | ProblemError {
  if (!start.turn) return { code: 'over' };
  const moves: Square[] = [];
  let position = start;
  // Read one by one, so that the first fault of either kind is the one named, however long the text.
  for (const [value] of solution.toLowerCase().matchAll(/[^\s,]\S?/gu)) {
    const square = position.legalMoves().find((move) => move === value);
    if (!square) return { code: 'bad-solution', move: moves.length + 1, value };
    moves.push(square);
    position = position.play(square);
  }
  if (!moves.length) return { code: 'bad-solution', move: 1, value: solution };
  return { start, side: start.turn, goal: 'line', hasOneAnswer: false, judge: lineJudge(start, moves) };
}
