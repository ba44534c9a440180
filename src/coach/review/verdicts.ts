// How good a move is. Everything is in whole pieces, so that a word and the figure beside it always agree.
import type { Square } from '../../engine/notation.js';
import type { ScoredMove } from '../search/repeatable.js';

/** A move beside the best one. Scores are for the side that makes it. */
export interface Verdict {
  square: Square;
  /** The move itself, if none is better. */
  best: Square;
  score: number;
  /** How far `score` is below the best move's. */
  loss: number;
  exact: boolean;
}

/** The best move's score may be exact, and proven to be the best, while other moves have only estimates. */
export type RankedMove = ScoredMove & { isProvenBest?: boolean };

/** A change of the outcome with perfect play. */
export type OutcomeChange = 'WinToLoss' | 'WinToDraw' | 'DrawToLoss';

/** The loss from which a move is a mistake. */
const MISTAKE = 4;
/** The loss up to which a move is about as good as the best. */
const SLIGHT = 2;

/** Judges one of `scores`, which are all the moves of a position, best first. */
export function verdictOnMove(scores: readonly RankedMove[], square: Square): Verdict {
  const [top] = scores;
  const judged = scores.find(({ move }) => move === square) as ScoredMove;
  const gap = top.score - judged.score;
  const loss = gap < 1 ? 0 : Math.round(gap);
  const exact = top.isProvenBest ? judged.exact : scores.every((each) => each.exact);
  return { square, best: loss ? top.move : square, score: Math.round(top.score) - loss + 0, loss, exact };
}

export function outcomeChangeOf({ score, loss, exact }: Verdict): OutcomeChange | undefined {
  const bestScore = score + loss;
  if (!exact || Math.sign(bestScore) === Math.sign(score)) return undefined;
  if (!bestScore) return 'DrawToLoss';
  return score ? 'WinToLoss' : 'WinToDraw';
}

export const isMistake = (verdict: Verdict): boolean => verdict.loss >= MISTAKE || !!outcomeChangeOf(verdict);

export const isNearlyBestMove = (verdict: Verdict): boolean => verdict.loss <= SLIGHT && !outcomeChangeOf(verdict);

/** From 0 to 100, for the losses of the moves that had a choice. It is 50 where the average move is a mistake. */
export function accuracyFromLosses(losses: readonly number[]): number {
  if (!losses.length) return 100;
  const mean = losses.reduce((sum, loss) => sum + loss) / losses.length;
  return Math.round(100 / (1 + (mean / MISTAKE) ** 1.5));
}
