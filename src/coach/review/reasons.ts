// Why a move is a mistake: an idea that it goes against, and that a move about as good as the best follows.
import type { Square } from '../../engine/notation.js';
import { countEmpties, type Position } from '../../engine/position.js';
import { playMoves, type PlayedMove } from '../../engine/replay.js';
import { isCorner } from '../ideas/board.js';
import { firstMatchingReason, type MistakeReason } from '../ideas/index.js';
import { ENDGAME_EMPTIES, MAX_EXPLAINED_MOVES, type MoveSequence } from '../ideas/lines.js';
import type { ScoredMove } from '../search/repeatable.js';
import { recheckWithDeeperSearch, type ReviewSearcher } from './move-scores.js';
import { isNearlyBestMove, verdictOnMove } from './verdicts.js';

/** Each costs a line's searches. */
const MOST_CANDIDATES = 4;
/** Enough to see the few moves that a line shows. In the ending a line is exact. */
const LINE_DEPTH = 8;

async function lineFrom(
  searches: ReviewSearcher,
  before: Position,
  move: Square,
  signal?: AbortSignal,
): Promise<MoveSequence> {
  const empties = countEmpties(before);
  const limits =
    empties <= ENDGAME_EMPTIES
      ? { depth: empties, length: empties }
      : { depth: LINE_DEPTH, length: MAX_EXPLAINED_MOVES };
  const rest = await searches.bestLine(String(before.play(move)), { ...limits, signal });
  return playMoves(before, [move, ...rest]);
}

/** @param scores All the moves of the position before `mistake`, best first, as its verdict has them. */
export async function findMistakeReason(
  searches: ReviewSearcher,
  { before, square }: PlayedMove,
  scores: ScoredMove[],
  signal?: AbortSignal,
): Promise<MistakeReason | undefined> {
  const isGood = (judged: ScoredMove[], move: Square): boolean => isNearlyBestMove(verdictOnMove(judged, move));
  const candidates = scores
    .map(({ move }) => move)
    .filter((move) => isGood(scores, move))
    // A corner that was there to take is the plainest reason of all.
    .sort((one, other) => Number(isCorner(other)) - Number(isCorner(one)))
    .slice(0, MOST_CANDIDATES);
  const played = await lineFrom(searches, before, square, signal);
  for (const move of candidates) {
    const reason = firstMatchingReason({ played, better: await lineFrom(searches, before, move, signal) });
    if (!reason) continue;
    // Only the best move has had its second look.
    if (move === scores[0].move || isGood(await recheckWithDeeperSearch(searches, before, scores, move, signal), move))
      return reason;
  }
  return undefined;
}
