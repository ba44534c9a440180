// How rounds ended. Each device has a log of its own, so two devices never overwrite each other's results.
import { positionAfter, resultOf, type SavedRound } from '../model/round.js';
import { asRecord, wholeNumberOr } from '../runtime/fields.js';
import { keepHigherRank, lookUpById, mergeMaps, readMap, sortedJson, type ById } from './maps.js';

/** Past this many, the oldest results are only counted, so that a save stops growing. */
export const MAX_LISTED_RESULTS = 20_000;
/** Begins the names of logs from format version 1. Several devices may share one, so it is never shortened. */
export const MIGRATED_LOG_PREFIX = 'v1';

/** A mode and a column of its record, as `easy won`. */
export type ModeOutcome = string;

export interface ResultLogItem {
  /** Its place in the log. */
  number: number;
  /** Absent once the result is undone. */
  outcome?: ModeOutcome;
  /** The round was restarted, which discards every copy with at most this many changes. */
  restartedAt?: number;
}

export interface ResultLog {
  /** By round id. */
  items: ById<ResultLogItem>;
  /** Items with a lower number have been removed, and their results added to `tally`. */
  firstListed: number;
  tally: ById<number>;
}

/** By device. */
export type ResultLogsByDevice = ById<ResultLog>;

interface Summary {
  /** By round id, the best result that is not undone. */
  outcomes: Map<string, ModeOutcome>;
  restarts: Map<string, number>;
  counts: Map<ModeOutcome, number>;
}

const EMPTY_LOG: ResultLog = { items: {}, firstListed: 0, tally: {} };

const summaries = new WeakMap<ResultLogsByDevice, Summary>();

export function outcomeOf({ mode, start, transcript, human }: SavedRound): ModeOutcome | undefined {
  const result = resultOf(positionAfter(transcript, start));
  if (!result) return undefined;
  if (result === 'draw') return `${mode} drawn`;
  if (!human) return `${mode} ${result}`;
  return `${mode} ${result === human ? 'won' : 'lost'}`;
}

/** 2 for a win against the computer, 1 for a draw, and 0 for a result that can be undone. */
export function resultMergeRank(outcome = ''): number {
  if (outcome.endsWith(' won')) return 2;
  return outcome.endsWith(' drawn') && !outcome.startsWith('two-players') ? 1 : 0;
}

const betterOutcome = keepHigherRank<ModeOutcome>((outcome) => [resultMergeRank(outcome), outcome]);

// An Undo keeps the item's number, so it beats that result but not a later one.
const laterItem = keepHigherRank<ResultLogItem>(({ number, outcome, restartedAt = -1 }) => [
  resultMergeRank(outcome),
  number,
  outcome ? 0 : 1,
  outcome ?? '',
  restartedAt,
]);

const laterTally = keepHigherRank<ResultLog>(({ firstListed, tally }) => [firstListed, sortedJson(tally)]);

function readItem(stored: unknown): ResultLogItem | undefined {
  const { number, outcome, restartedAt } = asRecord(stored);
  if (typeof number !== 'number') return undefined;
  if (typeof outcome === 'string') return { number: wholeNumberOr(number), outcome };
  return {
    number: wholeNumberOr(number),
    ...(restartedAt !== undefined && { restartedAt: wholeNumberOr(restartedAt) }),
  };
}

function readLog(stored: unknown): ResultLog {
  const { items, firstListed, tally } = asRecord(stored);
  return {
    items: readMap(items, readItem),
    firstListed: wholeNumberOr(firstListed),
    tally: readMap(tally, (count) => (Number.isSafeInteger(count) ? (count as number) : undefined)),
  };
}

export const readResultLogs = (stored: unknown): ResultLogsByDevice => readMap(stored, readLog);

const listedFrom = (items: ResultLog['items'], first: number): ResultLog['items'] =>
  Object.fromEntries(Object.entries(items).filter(([, { number }]) => number >= first));

export function mergeResultLogs(ours: ResultLogsByDevice, theirs: ResultLogsByDevice): ResultLogsByDevice {
  return mergeMaps(ours, theirs, (a, b) => {
    const { firstListed, tally } = laterTally(a, b);
    return { firstListed, tally, items: listedFrom(mergeMaps(a.items, b.items, laterItem), firstListed) };
  });
}

export function summarizeResultLogs(logs: ResultLogsByDevice): Summary {
  const known = summaries.get(logs);
  if (known) return known;
  const summary: Summary = { outcomes: new Map(), restarts: new Map(), counts: new Map() };
  const { outcomes, restarts, counts } = summary;
  const add = (outcome: ModeOutcome, count: number): unknown => counts.set(outcome, (counts.get(outcome) ?? 0) + count);
  for (const { items, tally } of Object.values(logs)) {
    for (const [id, { outcome, restartedAt }] of Object.entries(items)) {
      if (outcome) outcomes.set(id, betterOutcome(outcomes.get(id) ?? outcome, outcome));
      if (restartedAt !== undefined) restarts.set(id, Math.max(restarts.get(id) ?? 0, restartedAt));
    }
    for (const [outcome, count] of Object.entries(tally)) add(outcome, count);
  }
  for (const outcome of outcomes.values()) add(outcome, 1);
  summaries.set(logs, summary);
  return summary;
}

const numbersIn = ({ items }: ResultLog): number[] =>
  Object.values(items)
    .map(({ number }) => number)
    .sort((a, b) => a - b);

/** Moves the older half of the longest log into its tally, if too many results are listed. No count changes. */
function shorten(logs: ResultLogsByDevice): ResultLogsByDevice {
  const own = Object.entries(logs).filter(([device]) => !device.startsWith(MIGRATED_LOG_PREFIX));
  const lists = own.map(([device, log]) => ({ device, log, numbers: numbersIn(log) }));
  if (lists.reduce((total, { numbers }) => total + numbers.length, 0) <= MAX_LISTED_RESULTS) return logs;
  const [{ device, log, numbers }] = lists.sort((a, b) => b.numbers.length - a.numbers.length);
  const firstListed = numbers[(numbers.length - 1) >> 1] + 1;
  const shortened = { ...log, firstListed, items: listedFrom(log.items, firstListed) };
  const [before, after] = [logs, { ...logs, [device]: shortened }].map((each) => summarizeResultLogs(each).counts);
  const tally = [...new Set([...before.keys(), ...after.keys()])].map((outcome): [ModeOutcome, number] => [
    outcome,
    (lookUpById(log.tally, outcome) ?? 0) + (before.get(outcome) ?? 0) - (after.get(outcome) ?? 0),
  ]);
  return { ...logs, [device]: { ...shortened, tally: Object.fromEntries(tally) } };
}

/** Adds a result or a restart to this device's log. */
export function logRound(
  logs: ResultLogsByDevice,
  device: string,
  roundId: string,
  item: Omit<ResultLogItem, 'number'>,
): ResultLogsByDevice {
  const log = lookUpById(logs, device) ?? EMPTY_LOG;
  const number = (numbersIn(log).at(-1) ?? log.firstListed) + 1;
  return shorten({ ...logs, [device]: { ...log, items: { ...log.items, [roundId]: { ...item, number } } } });
}

/** Undoes every result of a round that this device has seen. */
export function undoResult(logs: ResultLogsByDevice, roundId: string): ResultLogsByDevice {
  const undone = Object.entries(logs).map(([device, log]): [string, ResultLog] => {
    const item = lookUpById(log.items, roundId);
    return [device, item?.outcome ? { ...log, items: { ...log.items, [roundId]: { number: item.number } } } : log];
  });
  return Object.fromEntries(undone);
}
