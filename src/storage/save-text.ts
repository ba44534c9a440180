// A save as text, for a backup or another device.
import { asRecord, isWholeNumber, wholeNumberOr } from '../runtime/fields.js';
import { sortedJson } from './maps.js';
import { migrateText } from './migration.js';
import { readHistory, readSave, type SharedSave } from './save.js';
import { SAVE_FORMAT_VERSION } from './store.js';

const FORMAT = 'reversi-elements-save';
/** Many times the largest save, whose growing parts are bounded. */
const LENGTH_LIMIT = 50_000_000;

export interface ParsedSave extends SharedSave {
  coins: number;
}

/** Equal saves give equal texts. */
export const formatSave = ({ opener, roundsBegun, rounds, history }: SharedSave, coins: number): string =>
  sortedJson({ format: FORMAT, version: SAVE_FORMAT_VERSION, coins, opener, roundsBegun, rounds, ...history });

function parseJson(text: string): Record<string, unknown> {
  try {
    // An editor may have put a byte order mark first, which `trim` removes.
    return asRecord(JSON.parse(text.trim()));
  } catch {
    return {};
  }
}

const isMap = (value: unknown): boolean => asRecord(value) === value;

/** @throws RangeError that says what is wrong with the text. */
export function parseSave(text: unknown): ParsedSave {
  if (typeof text !== 'string') throw new RangeError('It is not a string.');
  if (text.length > LENGTH_LIMIT) throw new RangeError('It is over 50 MB.');
  const given = parseJson(text);
  const { format, version, coins } = given;
  if (format !== FORMAT) throw new RangeError('It is not a whole text from exportSave.');
  if (isWholeNumber(version) && version > SAVE_FORMAT_VERSION) throw new RangeError('It is from a newer release.');
  const isWhole =
    version === 1
      ? [given.current, given.results, given.tallies, given.entries].every(isMap)
      : version === SAVE_FORMAT_VERSION && Array.isArray(given.rounds) && [given.logs, given.entries].every(isMap);
  if (!isWhole) throw new RangeError('It is damaged.');
  const fields = version === 1 ? migrateText(given) : given;
  return { ...readSave(fields, readHistory(fields)), coins: wholeNumberOr(coins) };
}
