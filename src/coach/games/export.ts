import { parseTranscript, type Side } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { formatGame } from '../../files/format.js';
import type { FinishedGame } from './game-list.js';

/** The games as one PGN text, the oldest first. */
export const gamesToPgn = (games: FinishedGame[], nameOf: (game: FinishedGame, side: Side) => string): string =>
  games
    .toReversed()
    .map((game) => {
      const players = { black: nameOf(game, 'black'), white: nameOf(game, 'white') };
      const date = game.date.replaceAll('-', '.');
      return formatGame({ start: Position.start, moves: parseTranscript(game.transcript), ...players, date }, 'pgn');
    })
    .join('\n');
