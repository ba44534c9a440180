// The finished rounds that My games lists.
import type { Side } from '../../engine/notation.js';
import { isValidLevel, type Mode } from '../../model/modes.js';
import { positionAfter, type SavedRound } from '../../model/round.js';
import type { PluginWrite } from '../../plugins/plugin.js';
import { isDate } from '../../runtime/dates.js';
import { asRecord, isWholeNumber } from '../../runtime/fields.js';
import type { EntryWrite } from '../../storage/entries.js';
import { listPluginEntries, resultOfRound } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';
import { today } from '../calendar.js';

const MOST_LISTED = 200;
/** An undone loss keeps its entry, so more are stored than listed. */
const MOST_STORED = 250;
const PREFIX = 'game:';

export interface FinishedGame {
  /** The round's id. */
  id: string;
  mode: Mode;
  level?: number;
  human: Side | null;
  transcript: string;
  black: number;
  white: number;
  /** The local date of its last move. */
  date: string;
  /** The person's, once it has been reviewed. */
  accuracy?: number;
  /** In its place between two people, each side's. */
  accuracies?: Record<Side, number>;
}

const SIDES: unknown[] = ['black', 'white', null];

const isAccuracy = (value: unknown): boolean => isWholeNumber(value) && value <= 100;

function isKeptGame(stored: unknown): stored is FinishedGame {
  const { id, mode, level, human, transcript, black, white, date, accuracy, accuracies } = asRecord(stored);
  return (
    typeof id === 'string' &&
    typeof transcript === 'string' &&
    typeof mode === 'string' &&
    SIDES.includes(human) &&
    [black, white].every(isWholeNumber) &&
    isDate(date) &&
    (level === undefined || isValidLevel(level)) &&
    (accuracy === undefined || isAccuracy(accuracy)) &&
    (accuracies === undefined || [asRecord(accuracies).black, asRecord(accuracies).white].every(isAccuracy))
  );
}

export const isAgainstComputer = (mode: string): boolean => mode !== 'two-players' && mode !== 'friend';

/** The column of the record that a game is counted in. */
export function winLossOrDraw({ human, black, white }: FinishedGame): Side | 'won' | 'drawn' | 'lost' {
  if (black === white) return 'drawn';
  const winner = black > white ? 'black' : 'white';
  if (!human) return winner;
  return winner === human ? 'won' : 'lost';
}

/** The newest first. A game whose result was undone, or bettered on another device, is left out. */
export function readFinishedGames(save: Save): FinishedGame[] {
  const seen = new Set<string>();
  return listPluginEntries(save, PREFIX)
    .map(([, game]) => game)
    .filter(isKeptGame)
    .filter((game) => resultOfRound(save, game.id) === `${game.mode} ${winLossOrDraw(game)}`)
    .filter(({ id }) => !seen.has(id) && seen.add(id))
    .slice(0, MOST_LISTED);
}

/** The id has the count, since two devices may finish one round differently. */
export const finishedGameWrite = (game: FinishedGame): EntryWrite => ({
  id: `${PREFIX}${game.id}:${game.black}-${game.white}`,
  value: game,
  limit: MOST_STORED,
});

export const recordFinishedGame = ({ id, mode, level, human, transcript }: SavedRound): EntryWrite =>
  finishedGameWrite({ id, mode, level, human, transcript, ...positionAfter(transcript).count(), date: today() });

/** For a reviewed game between two people. Nothing, if no kept game `matches` or it is stored already. */
export function recordAccuracies(
  save: Save,
  matches: (game: FinishedGame) => boolean,
  accuracies: Record<Side, number>,
): PluginWrite | undefined {
  const game = readFinishedGames(save).find(matches);
  const isStored = game?.accuracies?.black === accuracies.black && game.accuracies.white === accuracies.white;
  return game && !isStored ? { entries: [finishedGameWrite({ ...game, accuracies })] } : undefined;
}
