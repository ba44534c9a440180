// The search of src/engine/search.ts, move order included, on an array of 64: the yardstick for the bitboards.
import { evaluateByStructure, finalScore, moves, play } from '../support/array-rules.js';

const SORT_DEPTH = 3;
const CORNERS = [0, 7, 56, 63];
const BESIDE_CORNERS = [1, 6, 8, 9, 14, 15, 48, 49, 54, 55, 57, 62];
const RANKS = Array.from({ length: 64 }, (_, move) =>
  CORNERS.includes(move) ? 0 : BESIDE_CORNERS.includes(move) ? 2 : 1,
);
const killers = new Int8Array(64);

function byEstimate(cells, side, legal) {
  const estimates = new Map(legal.map((move) => [move, evaluateByStructure(play(cells, side, move), -side)]));
  return legal.sort((a, b) => estimates.get(a) - estimates.get(b));
}

function byRank(legal, killer) {
  const rank = (move) => (move === killer ? -1 : RANKS[move]);
  return legal.sort((a, b) => rank(a) - rank(b));
}

function search(cells, side, depth, alpha, beta, sorting) {
  const legal = moves(cells, side);
  if (!legal.length) {
    return moves(cells, -side).length ? -search(cells, -side, depth, -beta, -alpha, false) : finalScore(cells, side);
  }
  if (!depth) return evaluateByStructure(cells, side);
  const sorted = sorting && depth >= SORT_DEPTH;
  let best = -Infinity;
  for (const move of sorted ? byEstimate(cells, side, legal) : byRank(legal, killers[depth])) {
    best = Math.max(best, -search(play(cells, side, move), -side, depth - 1, -beta, -Math.max(alpha, best), sorted));
    if (best >= beta) {
      if (!sorted) killers[depth] = move;
      break;
    }
  }
  return best;
}

export function bestMovesOnArray(cells, side, depth) {
  let best = -Infinity;
  let found = [];
  for (const move of byEstimate(cells, side, moves(cells, side))) {
    const score = -search(play(cells, side, move), -side, depth - 1, -Infinity, 1 - best, true);
    if (score > best) [best, found] = [score, []];
    if (score === best) found.push(move);
  }
  return found.sort((a, b) => a - b);
}
