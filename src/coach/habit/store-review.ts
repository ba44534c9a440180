// What a review of the person's own moves leaves in the save: the game's accuracy, its tally, and mistakes to practise.
import { transcriptOf } from '../../engine/replay.js';
import type { GameApi } from '../../plugins/plugin.js';
import { finishedGameWrite, readFinishedGames, type FinishedGame } from '../games/game-list.js';
import { scheduleMistakes, type NewMistake } from '../practice/schedule.js';
import { accuracyOfSide, type AnalysedMove } from '../review/review-game.js';
import { mistakeTallyWrite, recentGames, storedMistakeTally } from './recent-games.js';
import { countMistakesByIdea } from './tally.js';

function mistakesOf({ id, mode, date }: FinishedGame, moves: readonly AnalysedMove[]): NewMistake[] {
  return moves.flatMap(({ before, square, loss, reason }) => {
    if (!reason) return [];
    const [played, better] = [reason.played, reason.better].map(transcriptOf);
    // A square is played only once in a game.
    return { id: `${id}:${square}`, position: String(before), played, better, loss, mode, date };
  });
}

/** Stores nothing if no kept game `matches`, or all is stored already. `moves` are the person's. */
export async function storeReview(
  write: GameApi['write'],
  matches: (game: FinishedGame) => boolean,
  moves: readonly AnalysedMove[],
): Promise<boolean> {
  const [accuracy, tally] = [accuracyOfSide(moves), await countMistakesByIdea(moves)];
  return write((save) => {
    const game = readFinishedGames(save).find(matches);
    if (!game) return undefined;
    const entries = accuracy === game.accuracy ? [] : [finishedGameWrite({ ...game, accuracy })];
    const isRecent = recentGames(save).some(({ id }) => id === game.id);
    if (isRecent && (game.accuracy === undefined || !storedMistakeTally(save, game)))
      entries.push(mistakeTallyWrite(game, tally), ...scheduleMistakes(save, mistakesOf(game, moves)));
    return entries.length ? { entries } : undefined;
  });
}
