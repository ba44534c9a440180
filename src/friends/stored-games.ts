// Games by link in the save. A label has an entry of its own, so that a merge keeps both it and the further game.
import { replayTranscript, transcriptOf } from '../engine/replay.js';
import type { SavedRound } from '../model/round.js';
import type { PluginWrite } from '../plugins/plugin.js';
import { isDate, localDate } from '../runtime/dates.js';
import { asRecord } from '../runtime/fields.js';
import { lookUpById } from '../storage/maps.js';
import { getPluginEntry, listPluginEntries } from '../storage/queries.js';
import type { Save } from '../storage/save.js';
import { friendGameStatus, type FriendGame } from './game.js';

export const MAX_FRIEND_LABEL_LENGTH = 30;

const GAME = 'friend:';
const LABEL = 'friend-label:';
const FINISHED_KEPT = 100;
const LABELS_KEPT = 1000;
/** More than anybody takes a move back, so that the copy with more moves sent always wins a merge. */
const CHANGES_PER_MOVE = 1000;

export interface StoredFriendGame extends FriendGame {
  /** The local date of its latest change. */
  date?: string;
}

function readGame(stored: unknown): StoredFriendGame | undefined {
  const { id, side, transcript, shared, isSideKnown, date } = asRecord(stored);
  if (typeof id !== 'number' || typeof shared !== 'number' || (side !== 'black' && side !== 'white')) return undefined;
  try {
    const moves = transcriptOf(replayTranscript(transcript as string));
    return {
      id,
      side,
      transcript: moves,
      shared,
      isSideKnown: isSideKnown === true,
      date: isDate(date) ? date : undefined,
    };
  } catch {
    return undefined;
  }
}

export const readFriendGame = (save: Save, id: number): StoredFriendGame | undefined =>
  readGame(getPluginEntry(save, `${GAME}${id}`));

export const isFriendGameRemoved = (save: Save, id: number): boolean =>
  lookUpById(save.history.entries, `${GAME}${id}`)?.value === null;

/** The newest first. */
export const readFriendGames = (save: Save): StoredFriendGame[] =>
  listPluginEntries(save, GAME).flatMap(([, game]) => readGame(game) ?? []);

export function friendGameLabel(save: Save, id: number): string {
  const label = getPluginEntry(save, `${LABEL}${id}`);
  return typeof label === 'string' ? label.slice(0, MAX_FRIEND_LABEL_LENGTH) : '';
}

export const toSavedRound = ({ id, side, transcript }: FriendGame): SavedRound => ({
  id: `${GAME}${id}`,
  mode: 'friend',
  seed: 0,
  human: side,
  transcript,
  hints: {},
  computerOpened: false,
  changes: 0,
  playedAt: 0,
});

/** Only finished games have a limit, so an unfinished one is never dropped. */
export function storeGame(game: FriendGame | undefined): PluginWrite | undefined {
  if (!game) return undefined;
  const isOver = friendGameStatus(game) === 'over';
  const entry = {
    id: `${GAME}${game.id}`,
    value: { ...game, date: localDate(new Date()) },
    changes: (game.shared + 1) * CHANGES_PER_MOVE,
    limit: isOver ? FINISHED_KEPT : undefined,
  };
  return { entries: [entry], result: isOver ? toSavedRound(game) : undefined };
}

export const storeLabel = (id: number, label: string): PluginWrite => ({
  entries: [{ id: `${LABEL}${id}`, value: label.trim().slice(0, MAX_FRIEND_LABEL_LENGTH) || null, limit: LABELS_KEPT }],
});

export const removeGame = (id: number): PluginWrite => ({
  entries: [{ id: `${GAME}${id}`, value: null, limit: FINISHED_KEPT }, ...storeLabel(id, '').entries],
});
