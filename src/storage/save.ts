import { isSquare, type Side } from '../engine/notation.js';
import { replay, transcriptOf } from '../engine/replay.js';
import { isBetweenPeople, MODE_NAMES, type Mode } from '../model/modes.js';
import { HELPS, type Help } from '../model/prices.js';
import { readRecords, recordOf, type Records } from '../model/records.js';
import type { SavedRound } from '../model/round.js';
import { fieldsOf, isTally, itemsOf, tallyOf } from '../runtime/fields.js';
import type { History } from './history.js';
import type { Clock } from './stamps.js';
import { VERSION } from './store.js';

/** A wallet call that is written down before it is made, and struck off once its outcome is known. */
export interface Payment {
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

/** The part of a save that play itself is about. */
export interface Game {
  version: number;
  records: Records;
  computerOpens: boolean;
  roundsBegun: number;
  rounds: Partial<Record<Mode, SavedRound>>;
  payments: Payment[];
}

export interface Save extends Game {
  /** When each mode's round, and the `opener` flag, last changed. */
  stamps: Record<string, number | undefined>;
  clock: Clock;
  history: History;
}

const REASONS = [...HELPS, 'prize', 'refund'] as const;

function readRound(stored: unknown, mode: Mode): SavedRound | undefined {
  const fields = fieldsOf(stored);
  const { id, seed, human, start, transcript, hints, computerOpened, reviewed } = fields;
  const isSeated = isBetweenPeople(mode) ? human === null : human === 'black' || human === 'white';
  if (!isSeated || typeof id !== 'string' || typeof transcript !== 'string') return undefined;
  const squares = Object.entries(fieldsOf(hints)).filter(([, square]) => isSquare(square));
  try {
    return {
      ...fields,
      id,
      seed: tallyOf(seed),
      human: human as Side | null,
      transcript: transcriptOf(replay(transcript, start as string | undefined)),
      hints: Object.fromEntries(squares) as SavedRound['hints'],
      computerOpened: computerOpened === true,
      reviewed: reviewed === true,
    };
  } catch {
    return undefined;
  }
}

function readRounds(stored: unknown): Game['rounds'] {
  const rounds = Object.entries(fieldsOf(stored)).map(([name, round]) => {
    const mode = MODE_NAMES.find((known) => known === name);
    return [name, mode ? readRound(round, mode) : round];
  });
  return Object.fromEntries(rounds.filter(([, round]) => round)) as Game['rounds'];
}

function readStoredRecords(stored: unknown): Records {
  const fields = fieldsOf(stored);
  const known = readRecords(stored);
  const whole = (Object.keys(known) as Mode[]).map((mode) => [
    mode,
    { ...fieldsOf(fields[mode]), ...recordOf(known, mode) },
  ]);
  return { ...fields, ...Object.fromEntries(whole) } as Records;
}

function readPayment(stored: unknown): Payment[] {
  const fields = fieldsOf(stored);
  const { id, amount, hosted, cancelled } = fields;
  const reason = REASONS.find((name) => name === fields.reason);
  if (typeof id !== 'string' || !isTally(amount) || !reason) return [];
  return [{ ...fields, id, amount, reason, hosted: hosted === true, cancelled: cancelled === true }];
}

/** Makes a fresh, valid save of whatever was stored. It keeps every field that is sound, and those it does not know. */
export function readSave(stored?: unknown): Game {
  const fields = fieldsOf(stored);
  return {
    ...fields,
    version: VERSION,
    records: readStoredRecords(fields.records),
    computerOpens: fields.computerOpens === true,
    roundsBegun: tallyOf(fields.roundsBegun),
    rounds: readRounds(fields.rounds),
    payments: itemsOf(fields.payments).flatMap(readPayment),
  };
}
