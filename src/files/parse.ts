import { decode } from './decode.js';
import { GameFileError, MAX_LENGTH } from './error.js';
import { grid } from './formats/grid.js';
import { json } from './formats/json.js';
import { pgn } from './formats/pgn.js';
import { diagram, position } from './formats/position.js';
import { table } from './formats/table.js';
import { tree } from './formats/tree.js';
import { isWthor, readWthor } from './formats/wthor.js';
import type { Game } from './game.js';
import { LooseReader } from './loose.js';
import { readText, runAtOnce, type Steps } from './read.js';

/** A text, or the bytes of a file. */
export type GameSource = string | ArrayBuffer | ArrayBufferView;

/** The more particular a format's opening, the earlier it is asked. */
const FORMATS = [json, pgn, tree, position, grid, diagram, table];

const readAnyText = (text: string): Steps<Game[]> => readText(text, FORMATS, (recorder) => new LooseReader(recorder));

function bytesOf(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  // Not `instanceof`, which fails for the buffer of another window.
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]') return new Uint8Array(source as ArrayBuffer);
  throw new GameFileError('no-game');
}

/** `parseGames` in small steps, for a caller that must not hold the page. */
export function* readGames(source: GameSource): Steps<Game[]> {
  if (typeof source === 'string') return yield* readAnyText(source);
  const bytes = bytesOf(source);
  if (bytes.length > MAX_LENGTH) throw new GameFileError('too-large');
  return yield* isWthor(bytes) ? readWthor(bytes) : readAnyText(yield* decode(bytes));
}

/**
 * Reads every game in a text or a file: transcripts, move lists, PGN, GGF, SGF, JSON, CSV, WTHOR and positions.
 *
 * @throws GameFileError, which names the cause and the place.
 */
export function parseGames(source: GameSource): Game[] {
  return runAtOnce(readGames(source));
}
