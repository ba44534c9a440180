// A save as text, for a backup or another device. Merging is safe to repeat, and in any order.
import { fieldsOf, isTally } from '../runtime/fields.js';
import { adoptRecords, isBetterResult, recount } from './results.js';
import { readSave, type Save } from './save.js';
import { isStamped, mergeStamped, witness, type StampedMap } from './stamps.js';
import { VERSION } from './store.js';

const FORMAT = 'reversi-elements-save';
const LIMIT_BYTES = 5_000_000;
/** The last time that a `Date` can hold. Far beyond it a clock could not tick, so no later change would win. */
const STAMP_LIMIT = 8.64e15;
const PARTS = ['current', 'results', 'tallies', 'entries'] as const;

/** `current` has each mode's round, and the `opener` flag. The other parts are those of the history. */
export interface SaveText extends Record<(typeof PARTS)[number], StampedMap> {
  coins: number;
  roundsBegun: number;
}

function currentOf({ computerOpens, rounds, stamps }: Save): StampedMap {
  const values = Object.entries({ ...rounds, opener: computerOpens });
  return Object.fromEntries(values.map(([name, value]) => [name, { value, stamp: stamps[name] ?? 0 }]));
}

function valuesOf({ opener, ...rounds }: StampedMap): { computerOpens: unknown; rounds: object } {
  return {
    computerOpens: fieldsOf(opener).value,
    rounds: Object.fromEntries(Object.entries(rounds).map(([mode, { value }]) => [mode, value])),
  };
}

const sorted = (map: StampedMap): StampedMap =>
  Object.fromEntries(Object.entries(map).sort(([one], [other]) => (one < other ? -1 : 1)));

/** Equal saves give equal texts. It may edit `save`, which must then be written. */
export function formatSave(save: Save, coins: number): string {
  adoptRecords(save);
  const maps = { ...save.history, current: currentOf(save) };
  const parts = Object.fromEntries(PARTS.map((part) => [part, sorted(maps[part])]));
  return JSON.stringify({ format: FORMAT, version: VERSION, coins, roundsBegun: save.roundsBegun, ...parts });
}

const isSound = (item: unknown): boolean => isStamped(item) && item.stamp <= STAMP_LIMIT;

function isWhole(fields: Record<string, unknown>): boolean {
  const isMap = (map: unknown): boolean => fieldsOf(map) === map && Object.values(map).every(isSound);
  if (fields.version !== VERSION || !isTally(fields.coins) || !isTally(fields.roundsBegun)) return false;
  if (!PARTS.every((part) => isMap(fields[part]))) return false;
  const given = valuesOf(fields.current as StampedMap);
  const { rounds, computerOpens } = readSave(given);
  return computerOpens === given.computerOpens && Object.keys(rounds).length === Object.keys(given.rounds).length;
}

function parseJson(text: string): unknown {
  try {
    // What is nested too deeply to clone could not be stored either.
    return structuredClone(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** @throws RangeError that says what is wrong with the text. */
export function parseSave(text: unknown): SaveText {
  if (typeof text !== 'string') throw new RangeError('It is not a string.');
  if (text.length > LIMIT_BYTES || new Blob([text]).size > LIMIT_BYTES) throw new RangeError('It is over 5 MB.');
  const fields = fieldsOf(parseJson(text));
  if (fields.format !== FORMAT) throw new RangeError('It is not a whole text from exportSave.');
  if (isTally(fields.version) && fields.version > VERSION) throw new RangeError('It is from a newer release.');
  if (!isWhole(fields)) throw new RangeError('It is damaged.');
  return fields as unknown as SaveText;
}

export function mergeSave(save: Save, theirs: SaveText): void {
  adoptRecords(save);
  const current = mergeStamped(currentOf(save), theirs.current);
  const { rounds, computerOpens } = readSave(valuesOf(current));
  save.rounds = rounds;
  save.computerOpens = computerOpens;
  save.stamps = Object.fromEntries(Object.entries(current).map(([name, { stamp }]) => [name, stamp]));
  save.roundsBegun = Math.max(save.roundsBegun, theirs.roundsBegun);
  const { history } = save;
  save.history = {
    ...history,
    results: mergeStamped(history.results, theirs.results, isBetterResult),
    tallies: mergeStamped(history.tallies, theirs.tallies),
    entries: mergeStamped(history.entries, theirs.entries),
  };
  recount(save);
  for (const part of PARTS) for (const { stamp } of Object.values(theirs[part])) witness(save.clock, stamp);
}
