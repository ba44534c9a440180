// What the save keeps of the daily puzzles. Each date has ids of its own, so an import only ever adds to them.
import type { Pricing } from '../../model/prices.js';
import type { PluginWrite } from '../../plugins/plugin.js';
import { isDate } from '../../runtime/dates.js';
import { getPluginEntry, listPluginEntries } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';
import { dayBefore } from '../calendar.js';

const SOLVED = 'puzzle:solved:';
const SHOWN = 'puzzle:shown:';

const PRIZE = 10;

/** A host's wallet pays only where `prizes` names the puzzle. */
export const puzzlePrize = ({ prizes, isHosted }: Pricing): number => prizes?.puzzle?.win ?? (isHosted ? 0 : PRIZE);

/** How a date's puzzle stands. Once it is solved, Show me costs nothing. */
export type PuzzleStatus = 'open' | 'solved' | 'shown';

export function puzzleStatusOn(save: Save, date: string): PuzzleStatus {
  if (getPluginEntry(save, SOLVED + date)) return 'solved';
  return getPluginEntry(save, SHOWN + date) ? 'shown' : 'open';
}

/** Solving a later date than any before is what pays, so this is also the last date paid. */
function lastSolved(save: Save): string {
  const dates = listPluginEntries(save, SOLVED).map(([id]) => id.slice(SOLVED.length));
  return dates.sort().findLast(isDate) ?? '';
}

/** How many days in a row are solved, up to and including this one. */
export function streakEndingOn(save: Save, date: string): number {
  let days = 0;
  for (let day = date; getPluginEntry(save, SOLVED + day); day = dayBefore(day)) days++;
  return days;
}

/** The streak lasts until a whole day is missed. A journey west or a clock set back misses none. */
export function currentStreak(save: Save, today: string): number {
  const last = lastSolved(save);
  const ahead = last > today ? streakEndingOn(save, last) : 0;
  return Math.max(ahead, streakEndingOn(save, today) || streakEndingOn(save, dayBefore(today)));
}

/** What solving that date's puzzle would pay. */
export function puzzlePrizeOn(save: Save, date: string, pricing: Pricing | undefined): number {
  return pricing && puzzleStatusOn(save, date) === 'open' && date > lastSolved(save) ? puzzlePrize(pricing) : 0;
}

export function recordSolutionShown(save: Save, date: string): PluginWrite | undefined {
  return puzzleStatusOn(save, date) === 'open' ? { entries: [{ id: SHOWN + date, value: true }] } : undefined;
}

export function recordPuzzleSolved(
  save: Save,
  date: string,
  pricing: Pricing | undefined,
  key: string,
): PluginWrite | undefined {
  if (puzzleStatusOn(save, date) !== 'open') return undefined;
  return {
    entries: [{ id: SOLVED + date, value: true }],
    prize: { id: `puzzle:${key}:${date}`, amount: puzzlePrizeOn(save, date, pricing) },
  };
}

/** The days in a row that Show me would end on that date. */
export const streakAtStake = (save: Save, date: string): number =>
  puzzleStatusOn(save, date) === 'open' ? streakEndingOn(save, dayBefore(date)) : 0;
