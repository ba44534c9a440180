import { GameFileError } from './error.js';
import type { Game } from './game.js';
import { readBytes } from './read-bytes.js';
import { readText } from './read-text.js';
import { runAtOnce } from './read.js';

/** A text, or the bytes of a file. */
export type GameSource = string | ArrayBuffer | ArrayBufferView;

function bytesOf(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  // Not `instanceof`, which fails for the buffer of another window.
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]') return new Uint8Array(source as ArrayBuffer);
  throw new GameFileError('no-game');
}

/**
 * Reads every game in a text or a file: transcripts, move lists, PGN, GGF, SGF, JSON, CSV, WTHOR and positions.
 *
 * @throws GameFileError, which names the cause and the place.
 */
export function parseGames(source: GameSource): Game[] {
  return runAtOnce(typeof source === 'string' ? readText(source) : readBytes(bytesOf(source)));
}
