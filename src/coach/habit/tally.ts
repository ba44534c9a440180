import { playMoves } from '../../engine/replay.js';
import type { PausableWork } from '../../engine/search.js';
import { runInTimeSlices } from '../../runtime/slices.js';
import { IDEA_IDS, ideaOfReason, IDEAS, type Idea } from '../ideas/index.js';
import type { AnalysedMove } from '../review/review-game.js';
import { isMistake, isNearlyBestMove, verdictOnMove } from '../review/verdicts.js';
import type { MistakesByIdea } from './habit.js';

/** One disaster is no habit, so no move counts for more pieces than this. */
const MOST_COST = 12;

/** How one side's moves of a game went against each idea. */
export const countMistakesByIdea = (moves: readonly AnalysedMove[]): Promise<MistakesByIdea> =>
  runInTimeSlices(countMoves(moves));

function* countMoves(moves: readonly AnalysedMove[]): PausableWork<MistakesByIdea> {
  const tally: MistakesByIdea = {};
  const countOf = (idea: Idea): NonNullable<MistakesByIdea[Idea]> => (tally[idea] ??= { times: 0, cost: 0, stake: 0 });
  for (const { before, square, scores, reason } of moves) {
    const options = scores.map(({ move }) => ({ ...playMoves(before, [move])[0], ...verdictOnMove(scores, move) }));
    const good = options.filter(isNearlyBestMove);
    for (const option of options.filter(isMistake)) {
      const cost = Math.min(option.loss, MOST_COST);
      const atStake = IDEA_IDS.find((id) => good.some((other) => IDEAS[id].isWorse(option, other)));
      if (atStake) countOf(atStake).stake += cost / options.length;
      if (option.square !== square || !reason) continue;
      countOf(ideaOfReason(reason.code)).times++;
      countOf(ideaOfReason(reason.code)).cost += cost;
    }
    yield;
  }
  for (const count of Object.values(tally)) count.stake = Math.round(count.stake);
  return tally;
}
