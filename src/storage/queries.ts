// What the game and its plugins read from a save.
import type { Mode } from '../model/modes.js';
import { readRecords, type Records } from '../model/records.js';
import { lookUpById } from './maps.js';
import { summarizeResultLogs, type ModeOutcome } from './results.js';
import type { SharedSave } from './save.js';

/** Undefined while a round is unfinished, and once its result is undone. */
export const resultOfRound = ({ history }: SharedSave, roundId: string): ModeOutcome | undefined =>
  summarizeResultLogs(history.logs).outcomes.get(roundId);

export function recordsOf({ history }: SharedSave, more?: Mode[]): Records {
  const { counts } = summarizeResultLogs(history.logs);
  return readRecords((mode, column) => counts.get(`${mode} ${column}`), more);
}

export const getPluginEntry = ({ history }: SharedSave, id: string): unknown =>
  lookUpById(history.entries, id)?.value ?? undefined;

/** The entries whose ids begin with `prefix`, the newest first. */
export function listPluginEntries({ history }: SharedSave, prefix: string): [id: string, value: unknown][] {
  return Object.entries(history.entries)
    .filter(([id, { value }]) => id.startsWith(prefix) && value !== null)
    .sort(([, a], [, b]) => b.createdAt - a.createdAt)
    .map(([id, { value }]) => [id, value]);
}
