// A record is the results listed by round id, plus each device's tally of those that are not listed: the first release
// only counted them, and an installed copy of it still does.
import { isBetweenPeople, modesIn, type Mode } from '../model/modes.js';
import { columnsOf, recordOf } from '../model/records.js';
import { positionAfter, resultOf, type SavedRound } from '../model/round.js';
import { fieldsOf } from '../runtime/fields.js';
import type { History } from './history.js';
import type { Save } from './save.js';
import { isLater, mergeStamped, tick, type Stamped } from './stamps.js';

/** By outcome, which is a mode and a column of its record: `easy won`. */
type Counts = Map<unknown, number>;

const COLUMNS = modesIn('nook').flatMap((mode) =>
  columnsOf(mode).map((column) => ({ mode, column, outcome: `${mode} ${column}` })),
);

function outcomeOf(mode: Mode, { start, transcript, human }: SavedRound): string | null {
  const result = resultOf(positionAfter(transcript, start));
  if (!result) return null;
  if (result === 'draw') return `${mode} drawn`;
  if (!human) return `${mode} ${result}`;
  return `${mode} ${result === human ? 'won' : 'lost'}`;
}

/** A win or a draw against the computer is final. Anything else can be undone, so there the later change decides. */
function rankOf({ value }: Stamped): number {
  const listed = COLUMNS.find(({ outcome }) => outcome === value);
  return !listed || isBetweenPeople(listed.mode) ? 0 : ['lost', 'drawn', 'won'].indexOf(listed.column);
}

export function isBetterResult(item: Stamped, other: Stamped): boolean {
  const gain = rankOf(item) - rankOf(other);
  return gain ? gain > 0 : isLater(item, other);
}

function add(counts: Counts, outcome: unknown, count: unknown): void {
  if (Number.isSafeInteger(count)) counts.set(outcome, (counts.get(outcome) ?? 0) + (count as number));
}

function addTally(counts: Counts, tally?: Stamped): void {
  for (const [outcome, count] of Object.entries(fieldsOf(tally?.value))) add(counts, outcome, count);
}

function countsOf({ results, tallies }: History): Counts {
  const counts: Counts = new Map();
  for (const { value } of Object.values(results)) add(counts, value, 1);
  for (const tally of Object.values(tallies)) addTally(counts, tally);
  return counts;
}

/** Sets the records to what the history comes to. */
export function recount(save: Save): void {
  const counts = countsOf(save.history);
  for (const { mode, column, outcome } of COLUMNS) {
    recordOf(save.records, mode)[column] = Math.max(counts.get(outcome) ?? 0, 0);
  }
}

/**
 * By how much the first release has made the records differ from the history. All that it can take away is one result, by
 * Undo. Any other shortfall is damage, which must not travel to other devices.
 */
function unaccountedIn({ records, history }: Save): Counts {
  const counts = countsOf(history);
  const gaps = COLUMNS.map(({ mode, column, outcome }) => {
    const gap = recordOf(records, mode)[column] - Math.max(counts.get(outcome) ?? 0, 0);
    const isUndone = gap === -1 && (column === 'lost' || isBetweenPeople(mode));
    return [outcome, gap > 0 || isUndone ? gap : 0] as const;
  });
  return new Map(gaps.filter(([, gap]) => gap));
}

/**
 * Enters in the history what the first release has done to the records: by round id where the round is still there,
 * and otherwise in this device's tally. It must come before any change to the history's results or tallies.
 */
export function adoptRecords(save: Save): void {
  const gaps = unaccountedIn(save);
  if (!gaps.size) return;
  const stamp = tick(save.clock);
  const { device } = save.history;
  const results = { ...save.history.results };
  for (const mode of modesIn('nook')) {
    const round = save.rounds[mode];
    if (!round) continue;
    const listed = (results[round.id] as Stamped | undefined)?.value;
    const actual = outcomeOf(mode, round);
    const hasLeft = !listed || (gaps.get(listed) ?? 0) < 0;
    const hasCome = actual ? (gaps.get(actual) ?? 0) > 0 : !!listed;
    if (hasLeft && hasCome) results[round.id] = { value: actual, stamp };
  }
  save.history = { ...save.history, results };
  const own = unaccountedIn(save);
  if (!own.size) return;
  addTally(own, save.history.tallies[device]);
  const tally = { value: Object.fromEntries(own as Map<string, number>), stamp };
  save.history = { ...save.history, tallies: { ...save.history.tallies, [device]: tally } };
}

/** Books a round's result, or its having none any more. Call it before that round is put in the save. */
export function listResult(save: Save, mode: Mode, round: SavedRound): void {
  adoptRecords(save);
  const result = { [round.id]: { value: outcomeOf(mode, round), stamp: tick(save.clock) } };
  save.history = { ...save.history, results: mergeStamped(save.history.results, result, isBetterResult) };
  recount(save);
}
