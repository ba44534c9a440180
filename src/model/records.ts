import { asRecord, wholeNumberOr } from '../runtime/fields.js';
import { isBetweenPeople, type Mode } from './modes.js';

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
  /** Only where the Rival is offered. */
  rival?: LevelRecord;
  'two-players': { black: number; drawn: number; white: number };
}

/** How far the player has come. Each figure is 0, and the list empty, until the plugin that keeps it has arrived. */
export interface Progress {
  /** The level of the next round against the Rival: 1 to 20. */
  readonly rivalLevel: number;
  /** The highest level reached. */
  readonly rivalBest: number;
  /** Days in a row on which Today's puzzle was solved. */
  readonly streak: number;
  /** The ids of the lessons finished, in the course's order. */
  readonly lessons: readonly string[];
}

const ALWAYS_LISTED: Mode[] = ['easy', 'medium', 'hard', 'master', 'two-players'];

type CountOf = (mode: Mode, column: string) => unknown;

const columnsOf = (mode: Mode): string[] =>
  isBetweenPeople(mode) ? ['black', 'drawn', 'white'] : ['won', 'drawn', 'lost'];

const readRecord = (mode: Mode, countOf: CountOf): Record<string, number> =>
  Object.fromEntries(columnsOf(mode).map((column) => [column, wholeNumberOr(countOf(mode, column))]));

/** One mode's whole record, from any object. A count that is missing or makes no sense is 0. */
export const readModeRecord = (records: unknown, mode: Mode): Record<string, number> =>
  readRecord(mode, (_, column) => asRecord(asRecord(records)[mode])[column]);

/** `more` names further modes to list. */
export const readRecords = (countOf: CountOf, more: Mode[] = []): Records =>
  Object.fromEntries(
    [...ALWAYS_LISTED, ...more].map((mode) => [mode, readRecord(mode, countOf)]),
  ) as unknown as Records;
