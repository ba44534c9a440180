// The player's own mistakes, and when each comes back. One entry of the save is one mistake.
import type { Mode } from '../../model/modes.js';
import { isDate } from '../../runtime/dates.js';
import { asRecord, isWholeNumber } from '../../runtime/fields.js';
import type { EntryWrite } from '../../storage/entries.js';
import { listPluginEntries } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';
import { addDays } from '../calendar.js';

const PREFIX = 'practice:';
const MOST_KEPT = 100;
const MOST_IN_A_DAY = 5;
/** The days until a mistake returns, after each first-try solution in a row. After the next it retires. */
const INTERVALS = [3, 7, 21];

export interface ScheduledMistake {
  /** The round's id and the move's number. */
  id: string;
  /** The position string before the mistake, and the transcripts of its two lines. */
  position: string;
  played: string;
  better: string;
  loss: number;
  /** The round's mode and date. */
  mode: Mode;
  date: string;
  /** The first day on which it is offered. Null once it has retired. */
  due: string | null;
  /** How often it has been practised, and how many of the latest times it was solved at the first try. */
  seen: number;
  streak: number;
  /** The latest day on which it was practised. */
  practised?: string;
}

export type NewMistake = Omit<ScheduledMistake, 'due' | 'seen' | 'streak'>;

function isKeptMistake(stored: unknown): stored is ScheduledMistake {
  const { id, position, played, better, loss, mode, date, due, seen, streak } = asRecord(stored);
  return (
    [id, position, played, better, mode].every((field) => typeof field === 'string') &&
    [loss, seen, streak].every(isWholeNumber) &&
    isDate(date) &&
    (due === null || isDate(due))
  );
}

const mistakesIn = (save: Save): ScheduledMistake[] =>
  listPluginEntries(save, PREFIX)
    .map(([, mistake]) => mistake)
    .filter(isKeptMistake);

const entryFor = (mistake: ScheduledMistake): EntryWrite => ({
  id: PREFIX + mistake.id,
  value: mistake,
  limit: MOST_KEPT,
});

export const countPractisedOn = (save: Save, date: string): number =>
  mistakesIn(save).filter(({ practised }) => practised === date).length;

/** A day's practice has an end, so that no backlog shows. */
export const countLeftOn = (save: Save, date: string): number =>
  Math.max(MOST_IN_A_DAY - countPractisedOn(save, date), 0);

/** Those that are under way come first, so that they keep to their days. Then the latest game's, the costliest first. */
export const dueMistakes = (save: Save, today: string): ScheduledMistake[] =>
  (countLeftOn(save, today) ? mistakesIn(save) : [])
    .filter(({ due }) => due !== null && due <= today)
    .sort(
      (one, other) =>
        Number(!one.seen) - Number(!other.seen) || other.date.localeCompare(one.date) || other.loss - one.loss,
    );

export const hasMistakesWaiting = (save: Save): boolean => mistakesIn(save).some(({ due }) => due !== null);

/** Each is due from the day after its game. A position that is already kept stays as it is, unless it has retired. */
export function scheduleMistakes(save: Save, mistakes: readonly NewMistake[]): EntryWrite[] {
  const kept = mistakesIn(save);
  return mistakes
    .filter(({ id, position }) => !kept.some((each) => each.position === position && (each.due ?? each.id === id)))
    .map((mistake) => entryFor({ ...mistake, due: addDays(mistake.date, 1), seen: 0, streak: 0 }));
}

/** Nothing, if it is no longer due: another tab may have practised it meanwhile. */
export function recordPracticeAttempt(save: Save, id: string, isSolvedAtOnce: boolean, today: string): EntryWrite[] {
  const mistake = mistakesIn(save).find((each) => each.id === id);
  if (!mistake?.due || mistake.due > today) return [];
  const days = isSolvedAtOnce ? INTERVALS.at(mistake.streak) : 1;
  const due = days ? addDays(today, days) : null;
  const streak = isSolvedAtOnce ? mistake.streak + 1 : 0;
  return [entryFor({ ...mistake, due, seen: mistake.seen + 1, streak, practised: today })];
}
