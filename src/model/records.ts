import { fieldsOf, tallyOf } from '../runtime/fields.js';
import { isBetweenPeople, modesIn, type Mode } from './modes.js';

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
  /** Only with the `coach` attribute. */
  rival?: LevelRecord;
  'two-players': { black: number; drawn: number; white: number };
}

/** How far the player has come. Each figure is 0 until the coach has arrived. */
export interface Progress {
  /** The level of the next round against the Rival: 1 to 20. */
  readonly rivalLevel: number;
  /** The highest level reached. */
  readonly rivalBest: number;
  /** Days in a row on which Today's puzzle was solved. */
  readonly streak: number;
}

/** The records of every mode that has one, read by the table of modes rather than by name. */
type RecordsByMode = Records & Partial<Record<Mode, object>>;

const columnsOf = (mode: Mode): string[] =>
  isBetweenPeople(mode) ? ['black', 'drawn', 'white'] : ['won', 'drawn', 'lost'];

export const recordOf = (records: Records, mode: Mode): Record<string, number> =>
  (records as RecordsByMode)[mode] as Record<string, number>;

/** Whole records. A count that is missing or makes no sense is 0. */
export function readRecords(countOf?: (mode: Mode, column: string) => unknown): Records {
  const read = (mode: Mode): object =>
    Object.fromEntries(columnsOf(mode).map((column) => [column, tallyOf(countOf?.(mode, column))]));
  return Object.fromEntries(modesIn('nook').map((mode) => [mode, read(mode)])) as unknown as Records;
}

/** The same from a host's object. */
export const copyRecords = (given: unknown): Records =>
  readRecords((mode, column) => fieldsOf(fieldsOf(given)[mode])[column]);
