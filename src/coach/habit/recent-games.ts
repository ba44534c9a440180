// Which of the person's games have been reviewed, and the tallies of the latest.
import { asRecord, isWholeNumber } from '../../runtime/fields.js';
import type { EntryWrite } from '../../storage/entries.js';
import { getPluginEntry } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';
import { isAgainstComputer, readFinishedGames, type FinishedGame } from '../games/game-list.js';
import type { MistakesByIdea } from './habit.js';

/** Five for the habit, and the five before them for its trend. */
const RECENT_GAMES = 10;
/** An undone loss keeps its tally, so more are stored than used. */
const MOST_STORED = 20;

const idOf = ({ id, black, white }: FinishedGame): string => `habit:${id}:${black}-${white}`;

export const mistakeTallyWrite = (game: FinishedGame, value: MistakesByIdea): EntryWrite => ({
  id: idOf(game),
  value,
  limit: MOST_STORED,
});

export function storedMistakeTally(save: Save, game: FinishedGame): MistakesByIdea | undefined {
  const stored = getPluginEntry(save, idOf(game));
  const isCount = (count: unknown): boolean =>
    ['times', 'cost', 'stake'].every((key) => isWholeNumber(asRecord(count)[key]));
  return stored && Object.values(asRecord(stored)).every(isCount) ? asRecord(stored) : undefined;
}

/** The games against the computer, the newest first. */
const ownGames = (save: Save): FinishedGame[] =>
  readFinishedGames(save).filter(({ human, mode }) => human && isAgainstComputer(mode));

export const recentGames = (save: Save): FinishedGame[] => ownGames(save).slice(0, RECENT_GAMES);

/** In the order to review them: the recent ones as they were played, since Practice keeps what was stored last. */
export function gamesToReview(save: Save): FinishedGame[] {
  const games = ownGames(save);
  const recent = games.splice(0, RECENT_GAMES).reverse();
  return [
    ...recent.filter((game) => game.accuracy === undefined || !storedMistakeTally(save, game)),
    ...games.filter(({ accuracy }) => accuracy === undefined),
  ];
}
