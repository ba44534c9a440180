// What a plugin keeps in a save. The game carries and merges it without knowing what it means.
import type { Save } from './save.js';
import { tick } from './stamps.js';

/** JSON values by id. On an import the later change of each id wins. */
export type Entries = Record<string, unknown>;

export function entriesOf({ history }: Save): Entries {
  const kept = Object.entries(history.entries).filter(([, { value }]) => value !== null);
  return Object.fromEntries(kept.map(([id, { value }]) => [id, value]));
}

/** One of them, without a walk through all the others. */
export function entryOf({ history: { entries } }: Save, id: string): unknown {
  return Object.hasOwn(entries, id) ? (entries[id].value ?? undefined) : undefined;
}

/** Sets these ids and leaves the rest. Null deletes one. Gives whether there was anything to set. */
export function writeEntries(save: Save, changes: Entries): boolean {
  const items = Object.entries(changes);
  if (!items.length) return false;
  const stamp = tick(save.clock);
  const stamped = Object.fromEntries(items.map(([id, value]) => [id, { value: value ?? null, stamp }]));
  save.history = { ...save.history, entries: { ...save.history.entries, ...stamped } };
  return true;
}
