import { isSquare, type Side, type Square } from '../engine/notation.js';
import { replay } from '../engine/replay.js';
import { MODE_NAMES, type Mode } from '../model/modes.js';
import { HELPS, type Help } from '../model/prices.js';
import { readRecords, type Records } from '../model/records.js';
import { fieldsOf, isTally, tallyOf } from '../runtime/fields.js';
import { VERSION } from './store.js';

/** All that a round is: everything else is derived by replaying it. */
export interface SavedRound {
  id: string;
  seed: number;
  human: Side | null;
  transcript: string;
  /** Hints already shown, by position string. */
  hints: Record<string, Square | undefined>;
  /** The opener flag before this round's result moved it, for Undo to put back. */
  computerOpened: boolean;
  /** A loss that has been reviewed cannot be reopened. */
  reviewed: boolean;
}

/** A wallet call that is written down before it is made, and struck off once its outcome is known. */
export interface Payment {
  id: string;
  amount: number;
  reason: Help | 'prize' | 'refund';
  /** Whether it concerns a host's wallet or the built-in one. */
  hosted: boolean;
  /** A fee whose help will never be given: whatever was taken goes back. */
  cancelled: boolean;
}

export interface Save {
  version: number;
  records: Records;
  computerOpens: boolean;
  roundsBegun: number;
  rounds: Partial<Record<Mode, SavedRound>>;
  payments: Payment[];
}

function readRound(stored: unknown, mode: Mode): SavedRound | undefined {
  const { id, seed, human, transcript, hints, computerOpened, reviewed } = fieldsOf(stored);
  const isSeated = mode === 'two-players' ? human === null : human === 'black' || human === 'white';
  if (!isSeated || typeof id !== 'string' || typeof transcript !== 'string') return undefined;
  try {
    return {
      id,
      seed: tallyOf(seed),
      human: human as Side | null,
      transcript: replay(transcript)
        .map(({ square }) => square)
        .join(''),
      hints: Object.fromEntries(
        Object.entries(fieldsOf(hints)).filter(([, square]) => isSquare(square)),
      ) as SavedRound['hints'],
      computerOpened: computerOpened === true,
      reviewed: reviewed === true,
    };
  } catch {
    return undefined;
  }
}

function readPayment(stored: unknown): Payment[] {
  const { id, amount, reason, hosted, cancelled } = fieldsOf(stored);
  const known = ([...HELPS, 'prize', 'refund'] as const).find((name) => name === reason);
  if (typeof id !== 'string' || !isTally(amount) || !known) return [];
  return [{ id, amount, reason: known, hosted: hosted === true, cancelled: cancelled === true }];
}

/** Makes a fresh, valid save of whatever was stored, keeping every field that is sound. */
export function readSave(stored?: unknown): Save {
  const { records, computerOpens, roundsBegun, rounds, payments } = fieldsOf(stored);
  const save: Save = {
    version: VERSION,
    records: readRecords(records),
    computerOpens: computerOpens === true,
    roundsBegun: tallyOf(roundsBegun),
    rounds: {},
    payments: Object.values(fieldsOf(payments)).flatMap(readPayment),
  };
  for (const mode of MODE_NAMES) {
    const round = readRound(fieldsOf(rounds)[mode], mode);
    if (round) save.rounds[mode] = round;
  }
  return save;
}
