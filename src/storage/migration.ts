// Turns format version 1 into version 2. docs/saves.md has the mapping. Nothing else knows version 1.
import { replayTranscript } from '../engine/replay.js';
import type { SavedRound } from '../model/round.js';
import { asArray, asRecord, isWholeNumber, wholeNumberOr } from '../runtime/fields.js';
import { mergePluginEntries, readPluginEntries, type PluginEntries } from './entries.js';
import { readMap } from './maps.js';
import {
  MIGRATED_LOG_PREFIX,
  outcomeOf,
  readResultLogs,
  resultMergeRank,
  summarizeResultLogs,
  type ResultLogsByDevice,
} from './results.js';
import { readRound } from './rounds.js';
import { SAVE_FORMAT_VERSION, type StoreWrites } from './store.js';

type Fields = Record<string, unknown>;

interface Stamped {
  value: unknown;
  stamp: number;
}

const KEPT_GAMES_LIMIT = 250;
/** The first release stored no times. This is still later than any round that a new device has only opened. */
const EARLIEST_PLAY = 1000;

/** Whether a stored value is an object of an earlier format, or of none. */
export const isOutdatedFormat = (value: unknown): boolean =>
  asRecord(value) === value && !(wholeNumberOr(asRecord(value).version) >= SAVE_FORMAT_VERSION);

function readStamped(stored: unknown): Map<string, Stamped> {
  const read = (item: unknown): Stamped => ({
    value: asRecord(item).value,
    stamp: wholeNumberOr(asRecord(item).stamp),
  });
  return new Map(Object.entries(readMap(stored, read)));
}

/** `current` has each mode's round, and `opener`. */
function migrateCurrent(current: Map<string, Stamped>): { opener: Fields; rounds: SavedRound[] } {
  const opener = current.get('opener');
  const rounds = [...current].flatMap(([mode, { value, stamp }]) => {
    const round = readRound({ ...asRecord(value), mode, playedAt: Math.max(stamp, EARLIEST_PLAY) });
    if (!round) return [];
    const placed = replayTranscript(round.transcript, round.start).filter(({ side }) => side === (round.human ?? side));
    return { ...round, changes: placed.length };
  });
  return { opener: { isComputer: opener?.value === true, changedAt: opener?.stamp }, rounds };
}

function migrateLogs(results: Map<string, Stamped>, tallies: Map<string, Stamped>): ResultLogsByDevice {
  const items = [...results].map(([id, { value, stamp }]) => [id, { number: stamp, outcome: value }] as const);
  const counted = [...tallies].map(([device, { value, stamp }]) => [
    `${MIGRATED_LOG_PREFIX}:${device}`,
    { firstListed: stamp, tally: value },
  ]);
  return readResultLogs({
    [MIGRATED_LOG_PREFIX]: { items: Object.fromEntries(items) },
    ...Object.fromEntries(counted),
  });
}

function migrateEntry(id: string, { value, stamp }: Stamped): Fields {
  const { order, ...fields } = asRecord(value);
  if (id === 'rival:rung') {
    // One without a round was written by an Undo, which is a change too.
    const changes = wholeNumberOr(fields.steps) + (fields.roundId ? 0 : 1);
    return { 'rival:level': { value, changes, createdAt: stamp } };
  }
  if (!id.startsWith('game:')) return { [id]: { value, changes: 1, createdAt: stamp } };
  if (typeof fields.id !== 'string') return {};
  const changes = fields.accuracy === undefined ? 1 : 2;
  const count = `${wholeNumberOr(fields.black)}-${wholeNumberOr(fields.white)}`;
  return { [`game:${fields.id}:${count}`]: { value: fields, changes, createdAt: order, limit: KEPT_GAMES_LIMIT } };
}

/** A game that two devices kept has one id now, so the entries are merged. */
function migrateEntries(stored: unknown): PluginEntries {
  const migrated = [...readStamped(stored)].flatMap(([id, item]) => Object.entries(migrateEntry(id, item)));
  migrated.sort(([, a], [, b]) => wholeNumberOr(asRecord(a).changes) - wholeNumberOr(asRecord(b).changes));
  return mergePluginEntries(readPluginEntries(Object.fromEntries(migrated)), {});
}

export function migrateText({ current, roundsBegun, results, tallies, entries }: Fields): Fields {
  const logs = migrateLogs(readStamped(results), readStamped(tallies));
  return { ...migrateCurrent(readStamped(current)), roundsBegun, logs, entries: migrateEntries(entries) };
}

/** By outcome, how far `records` is from the logs. Only an Undo can take one away: any other shortfall is damage. */
function unloggedIn(records: Fields, logs: ResultLogsByDevice): Map<unknown, number> {
  const { counts } = summarizeResultLogs(logs);
  const gaps = Object.entries(records).flatMap(([mode, record]) =>
    Object.entries(asRecord(record)).map(([column, count]): [string, number] => {
      const outcome = `${mode} ${column}`;
      return [outcome, isWholeNumber(count) ? count - Math.max(counts.get(outcome) ?? 0, 0) : 0];
    }),
  );
  return new Map(gaps.filter(([outcome, gap]) => gap > 0 || (gap === -1 && !resultMergeRank(outcome))));
}

/** The first release only counted results. Each is logged by its round if that is still there, and else in a tally. */
function migrateResults(history: Fields, records: Fields, rounds: SavedRound[], device: string): ResultLogsByDevice {
  const [results, tallies] = [readStamped(history.results), readStamped(history.tallies)];
  const gaps = unloggedIn(records, migrateLogs(results, tallies));
  for (const round of rounds) {
    const { value: logged, stamp = 0 } = results.get(round.id) ?? {};
    const actual = outcomeOf(round);
    const hasLeft = !logged || (gaps.get(logged) ?? 0) < 0;
    const hasCome = actual ? (gaps.get(actual) ?? 0) > 0 : !!logged;
    if (hasLeft && hasCome) results.set(round.id, { value: actual, stamp: stamp + 1 });
  }
  const rest = unloggedIn(records, migrateLogs(results, tallies));
  if (rest.size) {
    const { value, stamp = 0 } = tallies.get(device) ?? {};
    for (const [outcome, count] of Object.entries(asRecord(value))) {
      if (typeof count === 'number') rest.set(outcome, (rest.get(outcome) ?? 0) + count);
    }
    tallies.set(device, { value: Object.fromEntries(rest as Map<string, number>), stamp: stamp + 1 });
  }
  return migrateLogs(results, tallies);
}

function migrateSave(game: Fields, more: Fields, history: Fields): [game: Fields, history: Fields] {
  const stamps = readStamped(more.stamps);
  const values = Object.entries({ ...asRecord(game.rounds), ...asRecord(more.rounds), opener: game.computerOpens });
  const current = migrateCurrent(
    new Map(values.map(([name, value]) => [name, { value, stamp: stamps.get(name)?.stamp ?? 0 }])),
  );
  const records = { ...asRecord(game.records), ...asRecord(more.records) };
  // Never random: a migration that could not be written is run again, and must name the same tally.
  const device = typeof history.device === 'string' ? history.device : (current.rounds.at(0)?.id ?? '');
  const payments = [...asArray(game.payments), ...asArray(more.payments)];
  // A value of version 2 comes here only if its version is damaged, or its partner's is.
  return [
    Array.isArray(game.rounds) ? game : { ...current, roundsBegun: game.roundsBegun, payments },
    'logs' in history
      ? history
      : { logs: migrateResults(history, records, current.rounds, device), entries: migrateEntries(history.entries) },
  ];
}

/** What to write so that a whole database is of version 2. Undefined deletes a key. */
export function migrateDatabase(stored: ReadonlyMap<unknown, unknown>): StoreWrites {
  const read = (key: string): Fields => asRecord(stored.get(key));
  const outdated = [...stored.keys()].filter(
    (key): key is string => typeof key === 'string' && isOutdatedFormat(stored.get(key)),
  );
  const writes: StoreWrites = {};
  function write(key: string, fields: Fields): void {
    if (wholeNumberOr(read(key).version) <= SAVE_FORMAT_VERSION)
      writes[key] = { ...fields, version: SAVE_FORMAT_VERSION };
  }

  const storageKeys = outdated.flatMap((key) => /^(?:game|more|history):(.*)/s.exec(key)?.[1] ?? []);
  for (const name of new Set(storageKeys)) {
    const [game, history] = migrateSave(read(`game:${name}`), read(`more:${name}`), read(`history:${name}`));
    write(`game:${name}`, game);
    write(`history:${name}`, history);
    writes[`more:${name}`] = undefined;
  }
  if (outdated.includes('wallet') || outdated.includes('gifts')) {
    write('wallet', { giftDates: read('gifts').dates ?? [], ...read('wallet') });
  }
  if (outdated.includes('settings') || outdated.includes('speech')) {
    write('settings', { ...read('speech'), ...read('settings') });
  }
  return { ...writes, gifts: undefined, speech: undefined };
}
