// The scores that a verdict rests on: a first look at every move, and where it matters a deeper one at the best move
// and the move played.
import type { Square } from '../../engine/notation.js';
import { countEmpties, type Position } from '../../engine/position.js';
import { LATE_GAME_EMPTIES } from '../search/limits.js';
import type { ScoredMove } from '../search/repeatable.js';
import type { Searcher } from '../search/searcher.js';
import { canonicalForm } from '../search/symmetry.js';
import { isNearlyBestMove, verdictOnMove, type RankedMove } from './verdicts.js';

export type ReviewSearcher = Pick<Searcher, 'scoreMoves' | 'searchDeeply' | 'bestLine'>;

/**
 * The first look's scores, best first, with those of a deep search in their place. The other moves keep their distance
 * behind the best, since the two searches may disagree about the whole position.
 */
export function mergeScores(
  position: Position,
  first: readonly ScoredMove[],
  deep: readonly ScoredMove[],
): RankedMove[] {
  const resultOf = (move: Square): string => canonicalForm(position.play(move)).text;
  const [best] = deep;
  const merged = first.map(({ move, score, exact }) => {
    // Moves alike by symmetry share a score.
    const found = deep.find((each) => resultOf(each.move) === resultOf(move));
    if (found || exact) return { score, exact, ...found, move };
    return { move, score: best.score - (first[0].score - score), exact };
  });
  const [top, ...others] = merged.sort(
    (one, other) => other.score - one.score || Number(other.move === best.move) - Number(one.move === best.move),
  );
  return [best.exact ? { ...top, isProvenBest: true } : top, ...others];
}

/** Gives `first`, the first look's scores, with `square` and the best move searched deeply unless they are exact. */
export async function recheckWithDeeperSearch(
  searches: ReviewSearcher,
  position: Position,
  first: ScoredMove[],
  square: Square | undefined,
  signal?: AbortSignal,
): Promise<ScoredMove[]> {
  if (first.every(({ exact }) => exact)) return first;
  return mergeScores(position, first, await searches.searchDeeply(String(position), { move: square, signal }));
}

/** The scores of all of a position's moves, best first, fit to judge `square` by, or without it the position. */
export async function scoreMovesForVerdict(
  searches: ReviewSearcher,
  position: Position,
  square: Square | undefined,
  signal?: AbortSignal,
): Promise<ScoredMove[]> {
  const first = await searches.scoreMoves(String(position), { signal });
  // Early in a game, a deeper search seldom finds much wrong with a move that looks good.
  const isSettled =
    countEmpties(position) > LATE_GAME_EMPTIES && (!square || isNearlyBestMove(verdictOnMove(first, square)));
  return isSettled ? first : recheckWithDeeperSearch(searches, position, first, square, signal);
}
