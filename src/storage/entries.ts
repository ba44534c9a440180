// What plugins keep in a save. The game carries and merges it without knowing what it means.
import { asRecord, isWholeNumber, wholeNumberOr } from '../runtime/fields.js';
import {
  compareByRank,
  keepHigherRank,
  lookUpById,
  mergeMaps,
  readMap,
  sortedJson,
  timestampAfter,
  type ById,
} from './maps.js';

const DEPTH_LIMIT = 32;

export interface PluginEntry {
  /** Any JSON. Null once deleted, so that an older copy cannot bring it back. */
  value: unknown;
  /** How often it was written. Of two copies, the one with more changes wins. */
  changes: number;
  /** When it was first written. */
  createdAt: number;
  /** Of the entries with a limit whose ids begin alike, up to the first colon, only this many of the newest are kept. */
  limit?: number;
}

export type PluginEntries = ById<PluginEntry>;

export interface EntryWrite extends Pick<PluginEntry, 'value' | 'limit'> {
  id: string;
  /** Counts as at least this many changes, for an entry whose progress is not how often it was written. */
  changes?: number;
}

const groupOf = (id: string): string => id.split(':', 1)[0];

const moreChanged = keepHigherRank<PluginEntry>((entry) => [entry.changes, entry.createdAt, sortedJson(entry)]);

const newestFirst = compareByRank<[string, PluginEntry]>(([id, { createdAt }]) => [createdAt, id]);

function isJson(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object') return ['string', 'number', 'boolean'].includes(typeof value);
  return depth < DEPTH_LIMIT && Object.values(value ?? {}).every((item) => isJson(item, depth + 1));
}

function readEntry(stored: unknown): PluginEntry | undefined {
  const { value, changes, createdAt, limit } = asRecord(stored);
  if (!isJson(value)) return undefined;
  return {
    value,
    changes: wholeNumberOr(changes),
    createdAt: wholeNumberOr(createdAt),
    ...(isWholeNumber(limit) && { limit }),
  };
}

export const readPluginEntries = (stored: unknown): PluginEntries => readMap(stored, readEntry);

function withinLimits(entries: PluginEntries): PluginEntries {
  const counts = new Map<string, number>();
  const isKept = ([id, { limit }]: [string, PluginEntry]): boolean => {
    if (limit === undefined) return true;
    const count = (counts.get(groupOf(id)) ?? 0) + 1;
    counts.set(groupOf(id), count);
    return count <= limit;
  };
  return Object.fromEntries(Object.entries(entries).sort(newestFirst).filter(isKept));
}

export const mergePluginEntries = (ours: PluginEntries, theirs: PluginEntries): PluginEntries =>
  withinLimits(mergeMaps(ours, theirs, moreChanged));

export function writePluginEntries(entries: PluginEntries, writes: EntryWrite[]): PluginEntries {
  const newest = Object.values(entries).reduce((time, { createdAt }) => Math.max(time, createdAt), 0);
  const written = writes.map(({ id, value, limit, changes: least = 0 }): [string, PluginEntry] => {
    const { changes = 0, createdAt = timestampAfter(newest) } = lookUpById(entries, id) ?? {};
    // Through JSON, so that what is read back is what an export gives.
    const copy: unknown = JSON.parse(JSON.stringify(value ?? null));
    return [id, { value: copy, changes: Math.max(changes + 1, least), createdAt, ...(limit && { limit }) }];
  });
  return withinLimits({ ...entries, ...Object.fromEntries(written) });
}
