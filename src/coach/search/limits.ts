// How hard the review searches. `npm run bench -- verdicts` measures what these buy and cost.
import { countEmpties, type Position } from '../../engine/position.js';

/** From this many empty squares, a deep search is exact, and so is a verdict. */
export const EXACT_SOLVE_EMPTIES = 20;
/** From this many, a deep search gets near enough to the end to overturn the usual one often. */
export const LATE_GAME_EMPTIES = 30;
/** The most workers that share a review. Each has a kernel's memory. */
export const MAX_WORKERS = 4;

const USUAL_DEPTH = 10;
/** From this many empty squares, the first look solves every move. */
const USUALLY_SOLVED = 18;
/** From this many, a selective search to the end is within reach. Its nodes are also quicker. */
const ENDING_EMPTIES = 26;
const ENDING_NODES = 1_500_000;
const LATE_NODES = 300_000;
const EARLY_NODES = 100_000;

/** The depth at which the review first scores every move of a position. */
export function reviewSearchDepth(position: Position): number {
  const empties = countEmpties(position);
  // A search favours the side that moves last in it, so all through a game they end on the same side.
  return empties <= USUALLY_SOLVED ? empties : USUAL_DEPTH - (empties % 2);
}

/** A deep search goes on deepening until it has visited this many nodes. */
export function deepNodeBudget(empties: number): number {
  if (empties <= ENDING_EMPTIES) return ENDING_NODES;
  return empties <= LATE_GAME_EMPTIES ? LATE_NODES : EARLY_NODES;
}
