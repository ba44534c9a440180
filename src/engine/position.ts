import {
  bitIndexes,
  bitsOutParameter,
  boardAfterMove,
  boardAfterPass,
  countBits,
  findFlips,
  findMoves,
  hasBit,
  legalMoveIndexes,
  parseBitboard,
  type Bitboard,
} from './bitboard.js';
import { otherSide, quoteForError, squareIndex, SQUARES, type Count, type Side, type Square } from './notation.js';

const MARKS = { black: 'X', white: 'O', none: '-' };

/**
 * The pieces on the board and whose turn it is. A position never changes: `play` gives the next one.
 *
 * @example
 * const position = Position.start.play('f5');
 * position.turn; // 'white'
 * position.legalMoves(); // ['f4', 'd6', 'f6']
 */
export class Position {
  /** The opening position: white on d4 and e5, black on e4 and d5, and black to move. */
  static readonly start: Position = new this([1 << 28, 1 << 3, 1 << 27, 1 << 4], 'black');

  /** The side to move, which always has a legal move, or `null` once the game is over. */
  readonly turn: Side | null;

  readonly #board: Bitboard;
  /** Whose pieces come first in `#board`. */
  readonly #side: Side;

  private constructor(board: Bitboard, side: Side) {
    const stuck = !findMoves(...board);
    this.#board = stuck ? boardAfterPass(board) : board;
    this.#side = stuck ? otherSide(side) : side;
    this.turn = stuck && !findMoves(...this.#board) ? null : this.#side;
    Object.freeze(this);
  }

  /**
   * Reads a position string: 64 characters from a1 along the rows (`X` black, `O` white, `-` empty), a space, and the
   * side to move (`X`, `O`, or `-` once the game is over). If that side has no move, it passes.
   *
   * @throws RangeError for any other text.
   */
  static parse(text: string): Position {
    if (typeof text === 'string' && /^[XO-]{64} [XO-]$/.test(text)) {
      const position = new Position(parseBitboard(text), text[65] === 'O' ? 'white' : 'black');
      if (text[65] !== '-' || !position.turn) return position;
    }
    throw new RangeError(
      `${quoteForError(text)} is not a position: use 64 of X, O and -, a space, then X or O to move (- once the game is over)`,
    );
  }

  /**
   * The side whose piece is on a square, or `null` if it is empty.
   *
   * @throws RangeError for anything but `a1` to `h8`.
   */
  at(square: Square): Side | null {
    const index = squareIndex(square);
    const [ownLow, ownHigh, foeLow, foeHigh] = this.#board;
    if (hasBit(ownLow, ownHigh, index)) return this.#side;
    return hasBit(foeLow, foeHigh, index) ? otherSide(this.#side) : null;
  }

  /** How many pieces each side has on the board. Empty squares count for nobody. */
  count(): Count {
    const board = this.#side === 'black' ? this.#board : boardAfterPass(this.#board);
    return { black: countBits(board[0], board[1]), white: countBits(board[2], board[3]) };
  }

  /** The squares that the side to move may play, from a1 along the rows. */
  legalMoves(): Square[] {
    return legalMoveIndexes(this.#board).map((index) => SQUARES[index]);
  }

  /**
   * The pieces that a move would turn, from a1 along the rows: none if the move is illegal.
   *
   * @throws RangeError for anything but `a1` to `h8`.
   */
  flips(square: Square): Square[] {
    if (this.at(square)) return [];
    findFlips(...this.#board, squareIndex(square));
    return bitIndexes(bitsOutParameter[0], bitsOutParameter[1]).map((index) => SQUARES[index]);
  }

  /**
   * The position after a move. If the opponent then has no move, it is the same side's turn again.
   *
   * @throws RangeError if the move is illegal.
   */
  play(square: Square): Position {
    if (!this.flips(square).length) {
      const allowed = this.turn ? `${this.turn} can play ${this.legalMoves().join(', ')}` : 'the game is over';
      throw new RangeError(`${quoteForError(square)} is not a legal move: ${allowed}`);
    }
    return new Position(boardAfterMove(this.#board, squareIndex(square)), otherSide(this.#side));
  }

  /** The position string, as `Position.parse` reads it. */
  toString(): string {
    return `${SQUARES.map((square) => MARKS[this.at(square) ?? 'none']).join('')} ${MARKS[this.turn ?? 'none']}`;
  }
}

export function countEmpties(position: Position): number {
  const { black, white } = position.count();
  return 64 - black - white;
}
