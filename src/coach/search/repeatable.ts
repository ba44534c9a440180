// Searches that depend on their arguments alone. Each starts from an empty table, and pauses at a count of nodes.
// The caller gives the kernel its lasting table back afterwards.
import { otherSide, SQUARES, type Side, type Square } from '../../engine/notation.js';
import { countEmpties, Position } from '../../engine/position.js';
import type { PausableWork } from '../../engine/search.js';
import { toKernelBoard } from './board.js';
import { IterativeDeepening, searchLevelForDepth, type DeepeningOptions } from './deepening.js';
import type { Kernel } from './kernel-exports.js';
import { deepNodeBudget, EXACT_SOLVE_EMPTIES, reviewSearchDepth } from './limits.js';
import { canonicalForm } from './symmetry.js';

/** A legal move, and what it leads to. */
export interface ScoredMove {
  move: Square;
  /** The final difference in pieces that the side making the move can expect. */
  score: number;
  /** Whether the score is proven. Otherwise it is an estimate. */
  exact: boolean;
}

/** A few milliseconds' work. */
const NODES_PER_STEP = 25_000;
/** Each step is a little longer than the last, so that a search ends even if the table loses its work. */
const STEP_GROWTH = 256;
const DEEP_TABLE_BYTES = 2 ** 23;
/** A deep search stops this many levels short of exact, since the last level costs more than all the others. */
const SHORT_OF_EXACT = 1;

/** A table no larger than the search can fill is quick to empty. */
function tableBytes(depth: number, empties: number): number {
  const effort = depth < empties ? depth : Math.max(empties - 8, 0);
  return 2 ** Math.min(10 + effort, 30);
}

/** Searches an unfinished position in the table as it stands. */
function* search(kernel: Kernel, position: Position, options: DeepeningOptions): PausableWork<IterativeDeepening> {
  const deepening = new IterativeDeepening(kernel, ...toKernelBoard(position), options);
  for (let nodes = NODES_PER_STEP; !deepening.runFor(nodes); nodes += STEP_GROWTH) yield;
  // Many short searches in a row must not become one long step.
  yield;
  return deepening;
}

/** The best move of an unfinished position, with its score for the side to move. At depth 0 there is only a score. */
function* searchAlone(kernel: Kernel, position: Position, depth: number): PausableWork<ScoredMove> {
  const { text, toOriginal } = canonicalForm(position);
  const empties = countEmpties(position);
  kernel.useEmptyTable(tableBytes(depth, empties));
  const { move, score, exact } = yield* search(kernel, Position.parse(text), {
    level: searchLevelForDepth(depth, empties),
  });
  return { move: toOriginal(SQUARES[Math.max(move, 0)]), score, exact };
}

/** Scores a move by `searchAfter`, which is given the position that it leads to unless the game is then over. */
function* scoreMove(
  position: Position,
  move: Square,
  searchAfter: (after: Position) => PausableWork<Omit<ScoredMove, 'move'>>,
): PausableWork<ScoredMove> {
  const side = position.turn as Side;
  const after = position.play(move);
  if (!after.turn) {
    const count = after.count();
    return { move, score: count[side] - count[otherSide(side)], exact: true };
  }
  const { score, exact } = yield* searchAfter(after);
  // Adding to zero avoids -0.
  return { move, score: after.turn === side ? 0 + score : 0 - score, exact };
}

/** Every legal move, best first. `depth` counts the move itself. */
export function* scoreMoves(
  kernel: Kernel,
  position: Position,
  depth = reviewSearchDepth(position),
): PausableWork<ScoredMove[]> {
  const scored: ScoredMove[] = [];
  for (const move of position.legalMoves())
    scored.push(yield* scoreMove(position, move, (after) => searchAlone(kernel, after, depth - 1)));
  return scored.sort((one, other) => other.score - one.score);
}

/**
 * The best move of an unfinished position by a much deeper search than the usual one, and then `move` to the same depth
 * if that is given and is another. The first does not depend on `move`, which may yet score higher.
 */
export function* searchDeeply(kernel: Kernel, position: Position, move?: Square): PausableWork<ScoredMove[]> {
  const { text, toOriginal, toCanonical } = canonicalForm(position);
  const turned = Position.parse(text);
  const empties = countEmpties(position);
  const limits = {
    level: empties + Number(kernel.FULL_CERTAINTY) - SHORT_OF_EXACT,
    minLevel: reviewSearchDepth(position) + 2,
    nodeBudget: deepNodeBudget(empties),
  };
  kernel.useEmptyTable(DEEP_TABLE_BYTES);
  const root = yield* search(kernel, turned, empties > EXACT_SOLVE_EMPTIES ? limits : {});
  const best = { move: toOriginal(SQUARES[root.move]), score: 0 + root.score, exact: root.exact };
  if (!move || move === best.move) return [best];
  const searchAfter = (after: Position): PausableWork<IterativeDeepening> =>
    search(kernel, after, { level: root.level - 1 });
  return [best, { ...(yield* scoreMove(turned, toCanonical(move), searchAfter)), move }];
}

/** How play goes on from a position, for `length` moves or to the end, as a search of `depth` foresees it. */
export function* bestLine(kernel: Kernel, start: Position, depth: number, length: number): PausableWork<Square[]> {
  const line: Square[] = [];
  for (let position = start; position.turn && line.length < length;) {
    const { move } = yield* searchAlone(kernel, position, Math.max(depth - line.length, 1));
    line.push(move);
    position = position.play(move);
  }
  return line;
}
