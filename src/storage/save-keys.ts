// An installed copy of the first release rewrites `game:` without what it does not know. So a save is stored under two
// keys, and the records and rounds of every later mode go under the second.
import { fieldsOf } from '../runtime/fields.js';
import { readSave, type Save } from './save.js';
import { VERSION } from './store.js';

const FIRST_MODES = ['easy', 'medium', 'hard', 'master', 'two-players', 'casual', 'thoughtful'];

export const keysOf = (storageKey: string): string[] => [`game:${storageKey}`, `more:${storageKey}`];

function partByRelease(byMode: object): [first: object, later: object] {
  const entries = Object.entries(byMode);
  return [
    Object.fromEntries(entries.filter(([mode]) => FIRST_MODES.includes(mode))),
    Object.fromEntries(entries.filter(([mode]) => !FIRST_MODES.includes(mode))),
  ];
}

/** The save that the values of `keysOf` hold together. */
export function joinSave([game, more]: unknown[]): Save {
  const join = (field: string): object => ({ ...fieldsOf(fieldsOf(game)[field]), ...fieldsOf(fieldsOf(more)[field]) });
  return readSave({ ...fieldsOf(game), records: join('records'), rounds: join('rounds') });
}

/** The values to write over `stored`. */
export function splitSave(save: Save, [, more]: unknown[]): unknown[] {
  const [records, laterRecords] = partByRelease(save.records);
  const [rounds, laterRounds] = partByRelease(save.rounds);
  return [
    { ...save, records, rounds },
    { ...fieldsOf(more), version: VERSION, records: laterRecords, rounds: laterRounds },
  ];
}
