import { fieldsOf } from '../runtime/fields.js';
import { newId } from '../runtime/id.js';
import { readStamped, type StampedMap } from './stamps.js';
import { VERSION } from './store.js';

/** The part of a save that grows. A change replaces it, which is how a write knows to include it. */
export interface History {
  readonly version: number;
  /** Names this copy's own item in `tallies`. */
  readonly device: string;
  /** By round id: a mode and a column of its record, as `easy won`, or null once undone. */
  readonly results: Readonly<StampedMap>;
  /** By device: the counts of results that are not listed, as `{ 'easy won': 3 }`. */
  readonly tallies: Readonly<StampedMap>;
  /** What plugins keep, by an id of their choosing. */
  readonly entries: Readonly<StampedMap>;
}

export function readHistory(stored?: unknown): History {
  const fields = fieldsOf(stored);
  return {
    ...fields,
    version: VERSION,
    device: typeof fields.device === 'string' ? fields.device : newId(),
    results: readStamped(fields.results),
    tallies: readStamped(fields.tallies),
    entries: readStamped(fields.entries),
  };
}
