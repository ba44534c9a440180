// The Rival is suggested after two one-sided rounds in a row against one other opponent.
import { positionAfter, type SavedRound } from '../../model/round.js';
import { asArray, asRecord } from '../../runtime/fields.js';
import type { EntryWrite } from '../../storage/entries.js';
import { getPluginEntry, resultOfRound } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';

/** The latest results against the computer, the newest first. */
const LATEST_ID = 'rival:latest';
/** Two, and one more for when the newest is undone. */
const KEPT = 3;

const latestIn = (save: Save): Record<string, unknown>[] =>
  asArray(getPluginEntry(save, LATEST_ID))
    .map(asRecord)
    .filter(({ id }) => typeof id === 'string' && resultOfRound(save, id));

/** A result is one-sided if the winner has twice the loser's pieces or more. */
export function recordOneSidedness({ id, mode, human, transcript }: SavedRound, save: Save): EntryWrite[] {
  if (!human) return [];
  const others = latestIn(save).filter((result) => result.id !== id);
  const { black, white } = positionAfter(transcript).count();
  const isOneSided = Math.max(black, white) >= 2 * Math.min(black, white);
  return [{ id: LATEST_ID, value: [{ id, mode, isOneSided }, ...others].slice(0, KEPT) }];
}

export function shouldSuggestRival({ id, mode }: SavedRound, save: Save): boolean {
  const two = latestIn(save).slice(0, 2);
  return two.length === 2 && two[0].id === id && two.every((result) => result.mode === mode && result.isOneSided);
}
