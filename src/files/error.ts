import { quote } from '../engine/notation.js';

/** The most characters in a text, and the most bytes in a file. */
export const MAX_LENGTH = 20_000_000;

export type GameFileErrorCode =
  | 'no-game'
  | 'too-large'
  | 'bad-move'
  | 'illegal-move'
  | 'bad-position'
  | 'no-turn'
  | 'board-size'
  | 'other-game'
  | 'unclosed'
  | 'damaged';

const CAUSES: Record<GameFileErrorCode, string> = {
  'no-game': 'No game found: use moves such as f5d6c3, PGN, GGF, SGF or a position',
  'too-large': 'The file is too large: the limit is 20 MB',
  'bad-move': 'is not a move: use a1 to h8',
  'illegal-move': 'is not a legal move',
  'bad-position': 'is not a position: use 64 of X, O and -',
  'no-turn': 'does not say who is to move: add X or O',
  'board-size': 'is another board size: use 8 by 8',
  'other-game': 'is from another game, not Reversi',
  unclosed: 'is never closed',
  damaged: 'is cut off or damaged',
};

/** Why a text could not be read, and where. `no-game` and `too-large` have no value and no place. */
export class GameFileError extends Error {
  override readonly name = 'GameFileError';

  constructor(
    readonly code: GameFileErrorCode,
    /** The text at fault, cut to 80 characters. */
    readonly value?: string,
    /** Counted from 1, as are `line` and `move`. */
    readonly game?: number,
    /** A WTHOR file has no lines. */
    readonly line?: number,
    /** Set for `bad-move` and `illegal-move`. Passes are not counted. */
    readonly move?: number,
  ) {
    const place = `Game ${game}${move ? `, move ${move}` : ''}${line ? `, line ${line}` : ''}`;
    super(game ? `${place}: ${quote(value)} ${CAUSES[code]}` : CAUSES[code]);
  }
}
