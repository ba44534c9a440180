import { beginFrom } from './board.js';
import { readMoves, SQUARE } from './moves.js';
import type { Recorder } from './recorder.js';

/** 64 cells, the side to move, and what follows, unless that is the scores of an OBF line. */
const POSITION =
  /^"?((?:[-xo*._bw]{8}[ /]?){8})(?![-xo*._]{2}|\S [xo]\b)[\s,;]*(black|white|[-xo*bw](?!\d))?(?: to \w+|;\s*\w\w:.*)?(.*)/i;
/** A row of a diagram without its spaces: its number, then its cells. */
const ROW = /^\d?([-xo*._·●○]{4,}|[-bw._]{4,})(?![-\p{L}*._])/iu;
/** "Moves:" or "Game 2:", before moves or a position. */
const LABEL = /^[^:\d]{1,40}(?: \d+)?:(?=\s*(?:[a-h]\d|[-xo]{9}))/i;
const RULE = /^([-._·]*|\**)$/;
const TURN =
  /^\W*(black|white|[xobw*])\W*$|(\bblack|\bwhite|\b[xo]|\*)(?:'s)? (?:to move|to play|turn)|(?:turn|to move): ?(\S)/i;

/** Reads the lines that are left of a text without its tags and comments: positions, diagrams, moves and titles. */
export class LineReader {
  /** The cells of a board whose side to move may still follow. */
  #cells = '';
  #cellsOffset = 0;
  #turn = '';
  /** See `readMoves`: a blank line, and still more a title, makes another game likely. */
  #proof = 1;
  readonly #recorder: Recorder;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  read(line: string): void {
    line = line.replace(LABEL, '').trim();
    if (!line) {
      this.#proof = Math.min(this.#proof, 2);
      return;
    }
    const position = POSITION.exec(line);
    const hasSquare = (position?.[3] ?? line).match(SQUARE);
    const row = !hasSquare && ROW.exec(line.replace(/[\s|,]/g, ''))?.[1];
    if (position && !RULE.test(position[1])) {
      this.flush();
      this.#addCells(position[1].replace(/[ /]/g, ''));
      this.#turn = position[2] || this.#turn;
      if (position[2]) this.flush();
      line = position[3].trim();
    } else if (row && (row.length === 8 || !RULE.test(row))) {
      if (this.#cells.length === 64) this.flush();
      if (row.length !== 8) {
        this.#recorder.end();
        this.#recorder.fail([4, 6, 10, 17, 37, 101].includes(row.length) ? 'board-size' : 'bad-position', line);
      }
      this.#addCells(row);
      this.#readTurn(line);
      return;
    }
    if (this.#readTurn(line) && !hasSquare) {
      if (this.#cells) this.flush();
      return;
    }
    // Borders and the letters of the columns.
    if (!line || /^[-+|\s]{5,}$|^\W*a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\b/i.test(line)) return;
    if (this.#cells.length < 64 || hasSquare) this.flush();
    this.#proof = readMoves(this.#recorder, line, this.#proof) ? 3 : 1;
  }

  /** Begins a game from the board that was waiting, if any. */
  flush(): void {
    const recorder = this.#recorder;
    const { offset } = recorder;
    if (!RULE.test(this.#cells)) {
      recorder.end();
      recorder.offset = this.#cellsOffset;
      beginFrom(recorder, this.#cells, this.#turn);
      recorder.offset = offset;
      this.#turn = '';
      this.#proof = 3;
    }
    this.#cells = '';
  }

  #addCells(cells: string): void {
    if (!this.#cells) this.#cellsOffset = this.#recorder.offset;
    this.#cells += cells;
  }

  #readTurn(line: string): boolean {
    const match = line.length < 200 && TURN.exec(line);
    if (match) this.#turn = match[1] || match[2] || match[3];
    return !!match;
  }
}
