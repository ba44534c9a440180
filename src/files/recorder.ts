import type { Side, Square } from '../engine/notation.js';
import { Position } from '../engine/position.js';
import { GameFileError, type GameFileErrorCode } from './error.js';

/** A game as a file holds it. Passes are left out, and a position alone is a game with no moves. */
export interface Game {
  start: Position;
  moves: Square[];
}

export const PASS = /^(p[as]|pas+[aeot]?s?|--|@@|パス)$/i;
const CHESS = /\b[KQRN][a-h]?x?[a-h][1-8]\b|\bO-O\b/;

/** Collects the games of one text, holds each move against the rules, and knows the place of a fault. */
export class Recorder {
  readonly games: Game[] = [];
  /** The game being read, if any. */
  game: Game | undefined;
  position = Position.start;
  /** Where in the text the reader is. */
  offset = 0;
  #lastMover: Side | null = null;
  #pass = '';

  constructor(readonly text: string) {}

  begin(start = Position.start): Game {
    this.end();
    this.position = start;
    this.games.push((this.game = { start, moves: [] }));
    return this.game;
  }

  end(): void {
    this.game = undefined;
    this.position = Position.start;
    this.#pass = '';
  }

  /** Takes a square or a pass, in any case. `side` is who the file says played it. */
  play(word: string, side?: Side): void {
    if (PASS.test(word)) {
      this.#pass = word;
      return;
    }
    const { moves } = this.game ?? this.begin();
    const { turn } = this.position;
    const square = word.toLowerCase() as Square;
    if (!/^[a-h][1-8]$/.test(square)) this.failMove('bad-move', word);
    // Only a move after it makes a pass matter: programs pad the end of a game with them.
    if (this.#pass && moves.length && turn !== this.#lastMover) this.failMove('illegal-move', this.#pass);
    if (side && side !== turn) this.failMove('illegal-move', word);
    try {
      this.position = this.position.play(square);
    } catch {
      this.failMove('illegal-move', word);
    }
    moves.push(square);
    this.#lastMover = turn;
    this.#pass = '';
  }

  fail(code: GameFileErrorCode, value: string, move?: number): never {
    const line = this.text.slice(0, this.offset).split('\n').length;
    throw new GameFileError(code, value.trim().slice(0, 80), this.games.length + (this.game ? 0 : 1), line, move);
  }

  failMove(code: GameFileErrorCode, word: string): never {
    const move = (this.game?.moves.length ?? 0) + 1;
    // Chess opens with what look like squares, and gives itself away a little later.
    const chess = move < 3 && CHESS.exec(this.text.slice(this.offset, this.offset + 500));
    return chess ? this.fail('other-game', chess[0]) : this.fail(code, word, move);
  }
}
