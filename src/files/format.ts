import { quoteForError } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import type { Game } from './game.js';
import { writePgn } from './write/pgn.js';
import { pliesOf } from './write/plies.js';
import { writeGgf, writeSgf } from './write/sgf.js';

export type GameFormat = 'transcript' | 'pgn' | 'ggf' | 'sgf';

function writeTranscript({ start, moves }: Game): string {
  const board = String(start);
  return `${board === String(Position.start) && moves.length ? '' : board} ${moves.join('')}`.trim();
}

/** Each format's writer, and what a saved file needs. */
export const GAME_FORMATS = {
  transcript: { write: writeTranscript, extension: 'txt', mediaType: 'text/plain' },
  pgn: { write: writePgn, extension: 'pgn', mediaType: 'application/vnd.chess-pgn' },
  ggf: { write: writeGgf, extension: 'ggf', mediaType: 'application/x-ggf' },
  sgf: { write: writeSgf, extension: 'sgf', mediaType: 'application/x-go-sgf' },
};

/**
 * Writes a game so that `parseGames` reads it back. PGN and SGF keep everything. GGF keeps the main line and the
 * details, and is the format in which Edax and NBoard open any game.
 *
 * @throws RangeError for an illegal move or another format.
 */
export function formatGame(game: Game, format: GameFormat): string {
  if (!Object.hasOwn(GAME_FORMATS, format)) {
    throw new RangeError(`${quoteForError(format)} is not a format: use transcript, pgn, ggf or sgf`);
  }
  return GAME_FORMATS[format].write(game, pliesOf(game.start, game));
}
