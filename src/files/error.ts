import { quoteForError } from '../engine/notation.js';

/** The most characters in a text, and the most bytes in a file. */
export const MAX_FILE_LENGTH = 20_000_000;
/** The most games and variations together. It is more than the whole games that fit in `MAX_FILE_LENGTH`. */
export const MAX_GAMES = 300_000;
/** The most round brackets inside one another. */
export const MAX_NESTING = 1000;

export type GameFileErrorCode =
  | 'no-game'
  | 'too-large'
  | 'too-many'
  | 'too-deep'
  | 'no-moves'
  | 'bad-move'
  | 'illegal-move'
  | 'bad-mark'
  | 'bad-position'
  | 'no-turn'
  | 'wrong-turn'
  | 'board-size'
  | 'other-game'
  | 'unclosed'
  | 'unopened'
  | 'damaged';

const CAUSES: Record<GameFileErrorCode, string> = {
  'no-game': 'No game found: use moves such as f5d6c3, PGN, GGF, SGF or a position',
  'too-large': 'The file is too large: the limit is 20 MB',
  'too-many': 'The file has too many games and variations: the limit is 300,000',
  'too-deep': 'is nested too deeply: the limit is 1,000 brackets',
  'no-moves': 'has no moves',
  'bad-move': 'is not a move: use a1 to h8',
  'illegal-move': 'is not a legal move',
  'bad-mark': 'is not a mark: use [%csl Gb2] or [%cal Gc3a1]',
  'bad-position': 'is not a position: use 64 of X, O and -',
  'no-turn': 'does not say who is to move: add X or O',
  'wrong-turn': 'gives the turn to a side that has no move',
  'board-size': 'is another board size: use 8 by 8',
  'other-game': 'is from another game, not Reversi',
  unclosed: 'is never closed',
  unopened: 'ends with a bracket that was never opened',
  damaged: 'is cut off or damaged',
};

/** Why a text could not be read, and where. `no-game`, `too-large` and `too-many` have no value and no place. */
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
    /** Set for `bad-move` and `illegal-move`: the number that the file shows, or else the count of placements. */
    readonly move?: number,
  ) {
    const place = `Game ${game}${move ? `, move ${move}` : ''}${line ? `, line ${line}` : ''}`;
    super(game ? `${place}: ${quoteForError(value)} ${CAUSES[code]}` : CAUSES[code]);
  }
}
