import { HELPS, type Help } from '../model/prices.js';
import { asArray, asRecord, isWholeNumber, wholeNumberOr } from '../runtime/fields.js';
import { newId } from '../runtime/id.js';
import { mergePluginEntries, readPluginEntries, type PluginEntries } from './entries.js';
import { keepHigherRank } from './maps.js';
import { mergeResultLogs, readResultLogs, type ResultLogsByDevice } from './results.js';
import { mergeRounds, readRounds, type Rounds } from './rounds.js';

/** A wallet call that is stored before it is made, and removed once its outcome is known. */
export interface PendingPayment {
  id: string;
  amount: number;
  reason: Help | 'prize' | 'refund';
  /** Whether it concerns a host's wallet or the built-in one. */
  hosted: boolean;
  /** The account of the host's wallet, if it named one. No other settles it. */
  accountId?: string;
  /** A fee whose help will never be given: whatever was taken goes back. */
  cancelled: boolean;
}

/** Who opens the next round against the computer. */
export interface FirstPlayer {
  isComputer: boolean;
  changedAt: number;
}

/** The part of a save that grows. Most moves neither read nor write it. */
export interface SaveHistory {
  readonly logs: ResultLogsByDevice;
  readonly entries: PluginEntries;
}

/** The part of a save that travels between devices. An edit replaces a field, and never changes it in place. */
export interface SharedSave {
  opener: Readonly<FirstPlayer>;
  roundsBegun: number;
  rounds: Rounds;
  history: SaveHistory;
}

export interface Save extends SharedSave {
  /** Names this copy's own log. */
  device: string;
  payments: PendingPayment[];
}

const REASONS = [...HELPS, 'prize', 'refund'] as const;

const laterOpener = keepHigherRank<FirstPlayer>(({ changedAt, isComputer }) => [changedAt, Number(isComputer)]);

function readPayment(stored: unknown): PendingPayment[] {
  const { id, amount, hosted, accountId, cancelled, ...rest } = asRecord(stored);
  const reason = REASONS.find((name) => name === rest.reason);
  if (typeof id !== 'string' || !isWholeNumber(amount) || !reason) return [];
  const account = typeof accountId === 'string' && { accountId };
  return [{ id, amount, reason, hosted: hosted === true, ...account, cancelled: cancelled === true }];
}

export function readHistory(stored?: unknown): SaveHistory {
  const { logs, entries } = asRecord(stored);
  return { logs: readResultLogs(logs), entries: readPluginEntries(entries) };
}

/** A valid save of whatever was stored. A damaged field is reset, and a damaged item is dropped alone. */
export function readSave(stored?: unknown, history = readHistory()): Save {
  const { device, opener, roundsBegun, rounds, payments } = asRecord(stored);
  const { isComputer, changedAt } = asRecord(opener);
  return {
    device: typeof device === 'string' ? device : newId(),
    opener: { isComputer: isComputer === true, changedAt: wholeNumberOr(changedAt) },
    roundsBegun: wholeNumberOr(roundsBegun),
    rounds: readRounds(rounds),
    payments: asArray(payments).flatMap(readPayment),
    history,
  };
}

/** The one merge: for an import, a backup, and play that was kept in memory. */
export function mergeSaves(ours: SharedSave, theirs: SharedSave): SharedSave {
  const logs = mergeResultLogs(ours.history.logs, theirs.history.logs);
  return {
    opener: laterOpener(ours.opener, theirs.opener),
    roundsBegun: Math.max(ours.roundsBegun, theirs.roundsBegun),
    rounds: mergeRounds(ours.rounds, theirs.rounds, logs),
    history: { logs, entries: mergePluginEntries(ours.history.entries, theirs.history.entries) },
  };
}
