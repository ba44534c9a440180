import type { Square } from '../engine/notation.js';
import type { Position } from '../engine/position.js';
import { playOut, type Step } from '../engine/replay.js';

/**
 * A reader's place in a game: some of its placements, and after them perhaps a line that was never played.
 * A cursor never changes. Each method gives the next one, or this same one where there is nowhere to go.
 */
export class Cursor {
  private constructor(
    readonly start: Position,
    readonly game: readonly Step[],
    /** How many of the game's placements are shown. */
    readonly step: number,
    /** The moves that leave the game at `step`. */
    readonly line: readonly Step[] = [],
    /** How many of `line` are shown. */
    readonly lineStep = 0,
  ) {}

  /** Stands at the start of a game. Throws a RangeError for an illegal move. */
  static open(start: Position, moves: readonly Square[] = []): Cursor {
    return new Cursor(start, playOut(start, moves), 0);
  }

  /** Every placement that leads to `position`. */
  get shown(): Step[] {
    return [...this.game.slice(0, this.step), ...this.line.slice(0, this.lineStep)];
  }

  get lastMove(): Step | undefined {
    return this.shown.at(-1);
  }

  get position(): Position {
    return this.lastMove?.after ?? this.start;
  }

  /** Whether the reader has left the game. */
  get isTrying(): boolean {
    return this.line.length > 0;
  }

  /** Shows the game after so many placements, or the nearest end of it. */
  goTo(step: number): Cursor {
    const within = Math.min(Math.max(step, 0), this.game.length);
    return within === this.step && !this.isTrying ? this : new Cursor(this.start, this.game, within);
  }

  backToGame(): Cursor {
    return this.goTo(this.step);
  }

  /** Shows a line after so many of its moves, or the nearest end of it. */
  goToInLine(lineStep: number): Cursor {
    const within = Math.min(Math.max(lineStep, 0), this.line.length);
    return within === this.lineStep ? this : new Cursor(this.start, this.game, this.step, this.line, within);
  }

  next(): Cursor {
    return this.isTrying ? this.goToInLine(this.lineStep + 1) : this.goTo(this.step + 1);
  }

  /** One move back. Taking back the first move of a line returns to the game. */
  previous(): Cursor {
    if (!this.isTrying) return this.goTo(this.step - 1);
    return this.lineStep > 1 ? this.goToInLine(this.lineStep - 1) : this.backToGame();
  }

  /** Plays moves from the position shown, in place of the rest of any line. Throws a RangeError for an illegal one. */
  try(...moves: Square[]): Cursor {
    const line = [...this.line.slice(0, this.lineStep), ...playOut(this.position, moves)];
    return new Cursor(this.start, this.game, this.step, line, line.length);
  }

  /** As `try`, but the move that comes next anyway is only a step forward. */
  play(square: Square): Cursor {
    const ahead = this.next();
    return ahead !== this && ahead.lastMove?.square === square ? ahead : this.try(square);
  }
}
