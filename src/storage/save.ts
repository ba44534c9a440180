import { isSquare, type Side, type Square } from '../engine/notation.js';
import { replay } from '../engine/replay.js';
import { fieldsOf, isTally, tallyOf } from '../runtime/fields.js';
import { VERSION } from './store.js';

export const MODES = ['easy', 'medium', 'hard', 'master', 'two-players', 'casual', 'thoughtful'] as const;

/** A level of the computer, or two people on one device. */
export type Mode = (typeof MODES)[number];

/** The person's results against one level. */
export interface LevelRecord {
  won: number;
  drawn: number;
  lost: number;
}

/** Results in the Nook, by mode. */
export interface Records {
  easy: LevelRecord;
  medium: LevelRecord;
  hard: LevelRecord;
  master: LevelRecord;
  'two-players': { black: number; drawn: number; white: number };
}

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

export const HELPS = ['undo', 'hint', 'restart'] as const;
export type Help = (typeof HELPS)[number];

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

function readTallies<Name extends string>(stored: unknown, ...names: Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, tallyOf(fieldsOf(stored)[name])])) as Record<Name, number>;
}

export function readRecords(stored?: unknown): Records {
  const fields = fieldsOf(stored);
  const level = (mode: Mode): LevelRecord => readTallies(fields[mode], 'won', 'drawn', 'lost');
  return {
    easy: level('easy'),
    medium: level('medium'),
    hard: level('hard'),
    master: level('master'),
    'two-players': readTallies(fields['two-players'], 'black', 'drawn', 'white'),
  };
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
  for (const mode of MODES) {
    const round = readRound(fieldsOf(rounds)[mode], mode);
    if (round) save.rounds[mode] = round;
  }
  return save;
}
