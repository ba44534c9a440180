import type { Side, Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import { inSlices } from '../runtime/slices.js';
import { goalJudge, lineJudge, movesKeeping, type Judge } from './judges.js';
import { emptiesIn, MAX_EMPTIES } from './solver.js';

/** A position that is fit to be set as a puzzle. */
export interface Problem {
  start: Position;
  side: Side;
  /** To win, or else to draw, or to find the author's line. */
  goal: 'win' | 'draw' | 'line';
  /** Whether there is a choice of first moves, and only one is right. */
  hasOneAnswer: boolean;
  judge: Judge;
}

/** Why a position is not. */
export type Flaw =
  | { flaw: 'no-position' | 'over' }
  | { flaw: 'too-deep'; empties: number }
  | { flaw: 'lost'; side: Side }
  | { flaw: 'bad-solution'; move: number; value: string };

/** Sets the goal that perfect play reaches. */
export async function solvedProblem(start: Position): Promise<Problem | Flaw> {
  const [side, empties] = [start.turn, emptiesIn(start)];
  if (!side) return { flaw: 'over' };
  if (empties > MAX_EMPTIES) return { flaw: 'too-deep', empties };
  for (const outcome of [1, 0] as const) {
    const { length } = await inSlices(movesKeeping(start, outcome));
    const hasOneAnswer = length === 1 && start.legalMoves().length > 1;
    if (length) return { start, side, goal: outcome ? 'win' : 'draw', hasOneAnswer, judge: goalJudge(outcome) };
  }
  return { flaw: 'lost', side };
}

/** Takes an author's transcript of both sides' moves as the answer. */
export function authorsProblem(start: Position, solution: string): Problem | Flaw {
  if (!start.turn) return { flaw: 'over' };
  const moves: Square[] = [];
  let position = start;
  // Read one by one, so that the first fault of either kind is the one named, however long the text.
  for (const [value] of solution.toLowerCase().matchAll(/[^\s,]\S?/gu)) {
    const square = position.legalMoves().find((move) => move === value);
    if (!square) return { flaw: 'bad-solution', move: moves.length + 1, value };
    moves.push(square);
    position = position.play(square);
  }
  if (!moves.length) return { flaw: 'bad-solution', move: 1, value: solution };
  return { start, side: start.turn, goal: 'line', hasOneAnswer: false, judge: lineJudge(start, moves) };
}
