import { runToCompletion } from '../runtime/slices.js';
import { GameFileError } from './error.js';
import type { GameList } from './game.js';
import { readGamesFromBytes } from './read-bytes.js';
import { readGamesFromText } from './read-text.js';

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
 * A game of another size or variant, or without moves, is left out and counted in `skipped`.
 *
 * @throws GameFileError, which names the cause and the place.
 */
export function parseGames(source: GameSource): GameList {
  return runToCompletion(typeof source === 'string' ? readGamesFromText(source) : readGamesFromBytes(bytesOf(source)));
}
