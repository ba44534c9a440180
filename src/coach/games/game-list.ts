// The finished rounds that the save keeps. Each device writes only in its own numbered slots, and uses them again and
// again. So an import never overwrites another device's game, and a game that is dropped leaves nothing behind.
import type { Side } from '../../engine/notation.js';
import { isLevel, modesIn, type Mode } from '../../model/modes.js';
import { positionAfter } from '../../model/round.js';
import type { Change, PlayedRound, Subject } from '../../plugins/plugin.js';
import { isDate } from '../../runtime/dates.js';
import { fieldsOf, isTally } from '../../runtime/fields.js';
import { entryOf, type Entries } from '../../storage/entries.js';
import type { Save } from '../../storage/save.js';
import { today } from '../calendar.js';

const MOST_KEPT = 200;
const PREFIX = 'game:';

export interface KeptGame {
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
  /** By the save's clock, which never goes back. */
  order: number;
  /** The person's, once it has been reviewed. */
  accuracy?: number;
}

const NOOK_MODES: unknown[] = modesIn('nook');
const SEATS: unknown[] = ['black', 'white', null];

function isKeptGame(stored: unknown): stored is KeptGame {
  const { id, mode, level, human, transcript, black, white, date, order, accuracy } = fieldsOf(stored);
  return (
    typeof id === 'string' &&
    typeof transcript === 'string' &&
    NOOK_MODES.includes(mode) &&
    SEATS.includes(human) &&
    [black, white, order].every(isTally) &&
    isDate(date) &&
    (level === undefined || isLevel(level)) &&
    (accuracy === undefined || (isTally(accuracy) && accuracy <= 100))
  );
}

/** The column of the record that a game is counted in. */
export function columnOf({ human, black, white }: KeptGame): Side | 'won' | 'drawn' | 'lost' {
  if (black === white) return 'drawn';
  const winner = black > white ? 'black' : 'white';
  if (!human) return winner;
  return winner === human ? 'won' : 'lost';
}

/** False once it is undone, or has a better result from another device. */
function stands(game: KeptGame, { history, rounds }: Save): boolean {
  const { id, mode, transcript } = game;
  const column = columnOf(game);
  // The first release undoes a loss without a word to the history.
  const isUndone = column === 'lost' && rounds[mode]?.id === id && rounds[mode].transcript !== transcript;
  return !isUndone && fieldsOf(history.results[id]).value === `${mode} ${column}`;
}

const isReviewed = ({ accuracy }: KeptGame): number => Number(accuracy !== undefined);

/** The games that are listed, the newest first, each with its slot. A round kept twice is listed once. */
function listedIn(save: Save): [slot: string, game: KeptGame][] {
  const kept: [string, KeptGame][] = [];
  for (const [slot, { value }] of Object.entries(save.history.entries)) {
    if (slot.startsWith(PREFIX) && isKeptGame(value) && stands(value, save)) kept.push([slot, value]);
  }
  kept.sort(([, one], [, other]) => other.order - one.order || isReviewed(other) - isReviewed(one));
  const seen = new Set<string>();
  return kept.filter(([, { id }]) => !seen.has(id) && seen.add(id)).slice(0, MOST_KEPT);
}

export const gamesIn = (save: Save): KeptGame[] => listedIn(save).map(([, game]) => game);

/** There is a slot more than the list is long, so one is always free, and an undone loss costs no older game. */
function shelve(save: Save, game: KeptGame): Entries {
  const { device } = save.history;
  const slots = Array.from({ length: MOST_KEPT + 1 }, (_, index) => `${PREFIX}${device}:${index}`);
  const taken = new Set(listedIn(save).map(([slot]) => slot));
  const own = slots.find((slot) => fieldsOf(entryOf(save, slot)).id === game.id);
  const slot = own ?? slots.find((each) => !taken.has(each));
  return slot ? { [slot]: game } : {};
}

/** What a result writes. Its undoing writes nothing, since the history tells of that. */
export function keepGame({ id, mode, level, human, transcript }: PlayedRound, save: Save): Entries {
  const position = positionAfter(transcript);
  if (position.turn) return {};
  const order = save.clock.latest;
  return shelve(save, {
    id,
    mode,
    ...(level && { level }),
    human,
    transcript,
    ...position.count(),
    date: today(),
    order,
  });
}

/** Notes it with the kept game of these moves. A review opened from an address knows them, but not the round. */
export function noteAccuracy(save: Save, { text, human, roundId }: Subject, accuracy: number): Change | undefined {
  const game = gamesIn(save).find(
    (each) => each.transcript === text && each.human === human && each.id === (roundId ?? each.id),
  );
  return game && game.accuracy !== accuracy ? { entries: shelve(save, { ...game, accuracy }) } : undefined;
}
