// Searches that depend on their arguments alone. Each starts from an empty table, and pauses at a count of nodes.
// Whoever runs them gives the kernel its lasting table back afterwards.
import { opponent, SQUARES, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Steps } from '../../engine/search.js';
import { boardOf, emptiesOf } from './board.js';
import { Deepening } from './deepening.js';
import type { Kernel } from './kernel-exports.js';
import { upright } from './symmetry.js';

/** A legal move, and what it leads to. */
export interface ScoredMove {
  move: Square;
  /** The final difference in pieces that the side making the move can expect. */
  score: number;
  /** Whether the score is proven. Otherwise it is an estimate. */
  exact: boolean;
}

/** A few milliseconds' work. */
const NODES_PER_STEP = 40_000;
/** Each step is a little longer than the last, so that a search ends even if the table loses its work. */
const STEP_GROWTH = 256;
const USUAL_DEPTH = 12;
const USUALLY_SOLVED = 18;

/** The depth at which the review sees a position. */
export function usualDepth(position: Position): number {
  const empties = emptiesOf(position);
  // A search flatters the side that moves last in it, so all through a game they end on the same side.
  return empties <= USUALLY_SOLVED ? empties : USUAL_DEPTH - (empties % 2);
}

/** A table no larger than the search can fill is quick to empty. */
function tableBytes(depth: number, empties: number): number {
  const effort = depth < empties ? depth : Math.max(empties - 8, 0);
  return 2 ** Math.min(10 + effort, 30);
}

/** The best move of an unfinished position, with its score for the side to move. At depth 0 there is only a score. */
function* search(kernel: Kernel, position: Position, depth: number): Steps<ScoredMove> {
  const { text, original } = upright(position);
  const [own, foe] = boardOf(Position.parse(text));
  kernel.useEmptyTable(tableBytes(depth, emptiesOf(position)));
  const deepening = new Deepening(kernel, own, foe, depth);
  for (let nodes = NODES_PER_STEP; !deepening.runFor(nodes); nodes += STEP_GROWTH) yield;
  // Many short searches in a row must not become one long step.
  yield;
  return { move: original(SQUARES[Math.max(deepening.move, 0)]), score: deepening.score, exact: deepening.exact };
}

function* scoreMove(kernel: Kernel, position: Position, move: Square, depth: number): Steps<ScoredMove> {
  const side = position.turn as Side;
  const after = position.play(move);
  if (!after.turn) {
    const count = after.count();
    return { move, score: count[side] - count[opponent(side)], exact: true };
  }
  const { score, exact } = yield* search(kernel, after, depth - 1);
  // Adding to zero avoids -0.
  return { move, score: after.turn === side ? 0 + score : 0 - score, exact };
}

/** Every legal move, best first. `depth` counts the move itself. */
export function* scoreMoves(kernel: Kernel, position: Position, depth = usualDepth(position)): Steps<ScoredMove[]> {
  const scored: ScoredMove[] = [];
  for (const move of position.legalMoves()) scored.push(yield* scoreMove(kernel, position, move, depth));
  return scored.sort((one, other) => other.score - one.score);
}

/** How play goes on from a position, for `length` moves or to the end, as a search of `depth` foresees it. */
export function* bestLine(kernel: Kernel, start: Position, depth: number, length: number): Steps<Square[]> {
  const line: Square[] = [];
  for (let position = start; position.turn && line.length < length;) {
    const { move } = yield* search(kernel, position, Math.max(depth - line.length, 1));
    line.push(move);
    position = position.play(move);
  }
  return line;
}
