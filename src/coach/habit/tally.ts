import { playOut } from '../../engine/replay.js';
import type { PausableWork } from '../../engine/search.js';
import { inSlices } from '../../runtime/slices.js';
import { IDEA_IDS, ideaOf, IDEAS, type Idea } from '../ideas/index.js';
import type { AnalysedMove } from '../review/review-game.js';
import { isAboutBest, isMistake, verdictOn } from '../review/verdicts.js';
import type { MistakesByIdea } from './habit.js';

/** One disaster is no habit, so no move counts for more pieces than this. */
const MOST_COST = 12;

/** How one side's moves of a game went against each idea. */
export const countMistakesByIdea = (moves: readonly AnalysedMove[]): Promise<MistakesByIdea> =>
  inSlices(countMoves(moves));

function* countMoves(moves: readonly AnalysedMove[]): PausableWork<MistakesByIdea> {
  const tally: MistakesByIdea = {};
  const countOf = (idea: Idea): NonNullable<MistakesByIdea[Idea]> => (tally[idea] ??= { times: 0, cost: 0, stake: 0 });
  for (const { before, square, scores, reason } of moves) {
    const options = scores.map(({ move }) => ({ ...playOut(before, [move])[0], ...verdictOn(scores, move) }));
    const good = options.filter(isAboutBest);
    for (const option of options.filter(isMistake)) {
      const cost = Math.min(option.loss, MOST_COST);
      const atStake = IDEA_IDS.find((id) => good.some((other) => IDEAS[id].isWorse(option, other)));
      if (atStake) countOf(atStake).stake += cost / options.length;
      if (option.square !== square || !reason) continue;
      countOf(ideaOf(reason.code)).times++;
      countOf(ideaOf(reason.code)).cost += cost;
    }
    yield;
  }
  for (const count of Object.values(tally)) count.stake = Math.round(count.stake);
  return tally;
}
