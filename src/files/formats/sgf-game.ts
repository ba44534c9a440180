// The properties of SGF and GGF.
import { SQUARES, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { beginGameFromCells, beginGameFromTag } from '../board.js';
import type { GameBuilder } from '../builder.js';
import { hasPgnCommand, parsePgnCommand } from '../commands.js';
import { setDetail, type DetailName } from '../details.js';
import type { Annotation } from '../game.js';

export const DETAILS_BY_SGF_PROPERTY: Record<string, DetailName> = {
  PB: 'black',
  PW: 'white',
  EV: 'event',
  PC: 'place',
  DT: 'date',
  RE: 'result',
};
/** For each of SGF's marks, the command of a PGN comment that draws it. */
const COMMANDS: Partial<Record<string, string>> = {
  CR: 'csl',
  SQ: 'csl',
  MA: 'csl',
  TR: 'reply',
  AR: 'cal',
  LB: 'label',
};
export const ANNOTATION_PROPERTIES: Record<Annotation, string> = {
  '!': 'TE[1]',
  '!!': 'TE[2]',
  '?': 'BM[1]',
  '??': 'BM[2]',
  '!?': 'IT[]',
  '?!': 'DO[]',
};
/** GGF has no property for the event, and NBoard refuses one that it does not know, so it goes in the comment. */
export const GGF_EVENT_PROPERTY = 'Event: ';

/** SGF's own dialect writes the row as a letter too: `fe` is f5. */
const toSquare = (point: string): string =>
  point.replace(/^([a-h])([a-h])$/i, (_, column: string, row: string) => `${column}${parseInt(row, 18) - 9}`);

/** A point, or a rectangle such as `aa:bc`. */
function squaresIn(points: string): Square[] {
  const [from, to = from] = points.toLowerCase().split(':', 2).map(toSquare);
  if (!/^([a-h][1-8]){2}$/.test(from + to)) return [];
  return SQUARES.filter(([column, row]) => column >= from[0] && column <= to[0] && row >= from[1] && row <= to[1]);
}

/** SGF's `B+4` and `W+R`, or GGF's `+4.00` and `-64:r`, as PGN has them. */
function toResult(value: string): string {
  const match = /^(B\+|W\+|[-+]?(?=[\d.]+(?::|$)))(.*)/i.exec(value);
  if (/^(draw|[-+]?0[.0]*)$/i.test(value)) return '1/2-1/2';
  if (!match) return value;
  const [, winner, margin] = match;
  const half = (/^[W-]/i.test(winner) ? -1 : 1) * (Number(margin) / 2);
  if (half && Number.isInteger(half) && Math.abs(half) <= 32) return `${32 + half}-${32 - half}`;
  return /^[W-]/i.test(winner) ? '0-1' : '1-0';
}

/** A GGF server may give the date in seconds since 1970. */
const toDate = (value: string): string =>
  /^\d{9,10}$/.test(value) ? new Date(+value * 1000).toISOString().slice(0, 10) : value;

/** Takes the properties of one game, in order. */
export class SgfGame {
  readonly #builder: GameBuilder;
  #turn = '';
  #stones?: string[];
  /** A node's comment, marks and annotation may stand before its move, and the first node's before the set-up. */
  #comment = '';
  #marks: string[] = [];
  #annotation?: Annotation;
  #firstComment = '';
  #hasNodeMoved = false;

  constructor(builder: GameBuilder) {
    this.#builder = builder;
  }

  read(name: string, value: string): void {
    const builder = this.#builder;
    // A GGF type with an "a" is played to lose.
    const isOtherType = name === 'TY' && /^[skrbw\d]*a[skrbw\d]*$|anti/i.test(value.slice(0, 20));
    if (name === 'B' || name === 'W') this.#move(name, value);
    else if (isOtherType || (name === 'GM' && !/^(2$|othello|reversi)/i.test(value))) {
      builder.fail('other-game', `${name}[${value}]`);
    } else if (name === 'SZ' || name === 'BO') {
      const size = parseInt(value);
      if (size !== 8 || /:[^8]/.test(value)) builder.fail('board-size', `${size || value || name}`);
      if (name === 'BO' && builder.game) builder.fail('bad-position', `${name}[${value}]`);
      if (name === 'BO') beginGameFromTag(builder, value.slice(1));
    } else if (name === 'PL') this.#turn = value;
    else if (name === 'C' || name === 'GC') this.#comment += ` ${value}`;
    else if (/^A[BWE]$/.test(name)) this.#setUp(name, value);
    else if (/^(TE|BM|IT|DO)$/.test(name)) this.#annotate(`${name}[${/^(IT|DO)/.test(name) ? '' : value || 1}]`);
    else if (COMMANDS[name]) this.#mark(COMMANDS[name], value);
    else if (name === 'CO' && value.startsWith(GGF_EVENT_PROPERTY))
      this.read('EV', value.slice(GGF_EVENT_PROPERTY.length));
    else {
      const text = name === 'RE' ? toResult(value) : name === 'DT' ? toDate(value) : value;
      setDetail(builder.game ?? builder.details, DETAILS_BY_SGF_PROPERTY[name], text);
    }
  }

  endNode(): void {
    // We write each mark twice: as a command, which keeps its colour, and as a property for other programs.
    const comment =
      !this.#marks.length || hasPgnCommand(this.#comment) ? this.#comment : this.#comment + this.#marks.join('');
    if (this.#builder.game) this.#builder.comment(comment);
    else this.#firstComment += comment;
    if (this.#annotation) this.#builder.annotate(this.#annotation);
    this.#comment = '';
    this.#marks = [];
    this.#annotation = undefined;
    this.#hasNodeMoved = false;
  }

  end(): void {
    this.endNode();
    // Programs set up the opening position in every game, so that alone is not a position that somebody chose.
    const isOpening =
      `${this.#stones?.join('')} X`.replaceAll('B', 'X').replaceAll('W', 'O') === String(Position.start);
    if (isOpening && !this.#turn) this.#stones = undefined;
    this.#begin('B');
    this.#builder.end();
  }

  #begin(firstMover: string): void {
    const builder = this.#builder;
    if (builder.game) return;
    if (this.#stones) beginGameFromCells(builder, this.#stones.join(''), this.#turn || firstMover);
    else builder.begin();
    builder.comment(this.#firstComment);
  }

  #move(name: string, value: string): void {
    // GGF has one node for all its moves, and adds a score and a time after slashes.
    if (this.#hasNodeMoved) this.endNode();
    this.#begin(name);
    const word = toSquare(value.split('/', 1)[0].replace(/^(tt|[-–—]|)$/, '--'));
    this.#builder.play(word, name === 'B' ? 'black' : 'white');
    this.#hasNodeMoved = true;
  }

  #annotate(property: string): void {
    const found = Object.entries(ANNOTATION_PROPERTIES).find(([, each]) => each === property);
    this.#annotation = found?.[0] as Annotation | undefined;
  }

  #mark(command: string, value: string): void {
    const [from, rest = ''] = value.split(/:(.*)/s);
    const items = { cal: toSquare(from) + toSquare(rest), label: `${toSquare(from)}:${rest}` }[command];
    const text = `[%${command} ${items ?? (squaresIn(value).join() || value)}]`;
    // A label too long to draw does not refuse an archive.
    if (this.#builder.isStrict || (parsePgnCommand(text) && !/[[\]]/.test(value))) this.#marks.push(text);
  }

  #setUp(name: string, points: string): void {
    const squares = squaresIn(points);
    if (this.#builder.game || !squares.length) this.#builder.fail('bad-position', `${name}[${points}]`);
    this.#stones ??= SQUARES.map(() => '-');
    for (const square of squares) this.#stones[SQUARES.indexOf(square)] = name[1].replace('E', '-');
  }
}
