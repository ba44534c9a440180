// A board, on one line or as a diagram. Moves may follow it.
import { beginFrom, beginFromTag, FEN } from '../board.js';
import type { Format, GameBuilder } from '../builder.js';
import { toHalfWidth } from '../scan.js';
import { countSquares, SIDE, sideOf } from '../words.js';

const LINE = /([^\r\n]{0,999})(\r\n?|\n)?/y;
/** What may stand before a position: a label, a number, a quote, or GGF's bracket and size. */
const LEAD =
  /^\s*(?:[^:\d]{1,40}(?: \d+)?:\s*|setboard\s+|#?\d{1,9}[.,;)\s]\s*)?"?(?:(?:BO)?\[(\d+)\s+(?=[-xo*]{4}))?/i;
/** 64 cells and the side to move, and then the scores of an OBF line. */
const POSITION = new RegExp(
  String.raw`^((?:[-xo*._bw]{8}[ /]?){8})(?![-xo*._]{2}|\S [xo]\b)[\s,;]*(${SIDE}|[-xo*bw](?![\da-z]{2}|\d)|[xo](?=[a-h]\d))?(?: to \w+|;\s*\w\w:.*)?`,
  'i',
);
/** A row of a diagram without its spaces: its number, then its cells. */
const ROW = /^\d?([-xo*._·●○]{4,}|[-bw._]{4,})(?![-\p{L}*._])/iu;
const RULE = /^([-._·]*|\**)$/;
/** Borders, and the letters of the columns. */
const FRAME = /^[-+|=\s\u2500-\u257f]*$|^\W*a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\b/i;
const MOVER = `(${SIDE}|[xo*●○])`;
const TURN = new RegExp(
  [
    String.raw`^\W*(${SIDE}|[xobw*])[^\w\u3041-\ud7ff]*$`,
    String.raw`(?<![a-z])${MOVER}(?:['’]s)? ?(?:to move|to play|turn|(?:ist )?am zug|zieht|joue|au trait|juega|mueve|(?:is )?aan zet|speelt|の?手?番)`,
    String.raw`(?:turn|to move|am zug|trait|turno|aan zet|手番) ?: ?(${SIDE}|[xobw*●○])`,
    String.raw`(?:trait aux?|juegan?(?: las)?|mueven?(?: las)?) (${SIDE})`,
  ].join('|'),
  'i',
);
/** How many lines from a board may name its side to move. */
const NEARBY = 12;

/** Where the latest board's text ended, so that its last line is not taken for the heading of the next. */
const boardEnds = new WeakMap<GameBuilder, number>();

const peekLine = (builder: GameBuilder): string => toHalfWidth(builder.peek(LINE)?.[1] ?? '');

function turnIn(line: string): string | undefined {
  const word = line.length < 200 ? TURN.exec(line)?.slice(1).find(Boolean) : undefined;
  return word && sideOf(word);
}

function rowIn(line: string): string | undefined {
  if (!/^[\s|,\d\u2502]*[-xo*._·●○bw]/i.test(line) || countSquares(line)) return undefined;
  const row = ROW.exec(line.replace(/[\s|,\u2502]/g, ''))?.[1];
  return row && (row.length === 8 || !(RULE.test(row) || /^(xo)+x?$/i.test(line))) ? row : undefined;
}

/** The position on a line, and how many characters it takes. */
function positionIn(line: string): { cells: string; turn?: string; size?: string; length: number } | undefined {
  const [lead, size] = LEAD.exec(line) ?? [''];
  const rest = line.slice(lead.length);
  const fen = FEN.exec(rest);
  if (fen && /p/i.test(fen[1])) return { cells: fen[0], length: lead.length + fen[0].length };
  const match = POSITION.exec(rest);
  if (size && size !== '8') return { cells: '', size, length: 0 };
  if (!match || RULE.test(match[1].replace(/[ /]/g, ''))) return undefined;
  const turn = match[2] === '-' ? '-' : match[2] && sideOf(match[2]);
  return { cells: match[1].replace(/[ /]/g, ''), turn, length: lead.length + match[0].length };
}

/** The side that a heading names, between the board and whatever game came before it. */
function turnAbove(builder: GameBuilder, start: number): string | undefined {
  const above = builder.text.slice(Math.max(start - 1000, boardEnds.get(builder) ?? 0), start);
  for (const line of toHalfWidth(above)
    .split(/\r\n?|\n/)
    .reverse()
    .slice(0, NEARBY)) {
    if (/^[\W\d]*[a-h][1-8]/i.test(line)) break;
    const turn = turnIn(line);
    if (turn) return turn;
  }
  return undefined;
}

/** The side that a line under the board names. The index moves past it, as far as any moves that it has. */
function takeTurnBelow(builder: GameBuilder): string | undefined {
  const start = builder.index;
  for (let count = 0; count < NEARBY && builder.index < builder.text.length; count++) {
    const line = peekLine(builder);
    const turn = rowIn(line) || positionIn(line) ? undefined : turnIn(line);
    if (turn) {
      builder.take(/[^\r\n:]*:(?=\s*[a-h][1-8])|[^\r\n]{0,999}/iy);
      return turn;
    }
    if (countSquares(line) || (!FRAME.test(line) && (rowIn(line) || positionIn(line)))) break;
    builder.take(LINE);
  }
  builder.index = start;
  return undefined;
}

function begin(builder: GameBuilder, start: number, cells: string, turn?: string): void {
  builder.errorIndex = start;
  beginFrom(builder, cells, turn || turnAbove(builder, start) || takeTurnBelow(builder));
  boardEnds.set(builder, builder.index);
}

/** 64 cells on one line, as Edax, Zebra and GGF write them, or Edax's FEN. */
export const position: Format = {
  opens: (builder) => builder.peek(/[^\r\n]{0,60}?([-xo*._bw]{4}|[p\d]\/[p\d]+\/)/iy) && positionIn(peekLine(builder)),
  read(builder) {
    const start = builder.index;
    const { cells = '', turn, size, length = 0 } = positionIn(peekLine(builder)) ?? {};
    builder.end();
    if (size) builder.fail('board-size', size);
    builder.index += length;
    builder.take(/[\]",; ]{0,9}(?=[a-h][1-8])|[\]",;]{0,9}/iy);
    if (cells.includes('/')) beginFromTag(builder, cells);
    else begin(builder, start, cells, turn);
    return undefined;
  },
};

/** Takes the rows of a diagram, and what they say of the side to move. A row of the wrong length ends them. */
function takeRows(builder: GameBuilder): { cells: string; turn?: string; fault?: string } {
  let cells = '';
  let turn: string | undefined;
  for (let count = 0; cells.length < 64 && count < 40 && builder.index < builder.text.length; count++) {
    const line = peekLine(builder);
    const row = rowIn(line);
    if (row && row.length !== 8) return { cells, fault: line };
    if (!row && !FRAME.test(line)) break;
    cells += row ?? '';
    // A row with one piece is not a side's mark on a line of its own.
    if (/[a-z]{3}|番/i.test(line)) turn ??= turnIn(line);
    builder.take(LINE);
  }
  return { cells, turn };
}

/** Eight rows, with or without coordinates and borders. */
export const diagram: Format = {
  opens(builder) {
    if (!rowIn(peekLine(builder))) return false;
    // An empty row alone is a rule under a title.
    const start = builder.index;
    const { cells, fault } = takeRows(builder);
    builder.index = start;
    return fault ? !RULE.test(cells) || !cells : !RULE.test(cells);
  },
  read(builder) {
    const start = builder.index;
    const { cells, turn, fault } = takeRows(builder);
    builder.end();
    if (fault) {
      builder.errorIndex = builder.index;
      const isBoard = [4, 6, 10, 17, 37, 101].includes(rowIn(fault)?.length ?? 0);
      builder.fail(isBoard ? 'board-size' : 'bad-position', fault);
    }
    builder.take(/\s{0,9}\W{0,9}a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\b[ |]*/iy);
    begin(builder, start, cells, turn);
    return undefined;
  },
};
