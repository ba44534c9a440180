// What the formats of boards share: the text around a row, and the side to move.
import { beginGameFromCells } from '../board.js';
import type { GameBuilder } from '../builder.js';
import { toHalfWidth, withPlainDashes } from '../typography.js';
import { countSquares, parseSide, SIDE_NAME_PATTERN } from '../words.js';

export const LINE_PATTERN = /([^\r\n]{0,999})(\r\n?|\n)?/y;
/** A line under a title, which looks like empty squares. */
export const UNDERLINE_PATTERN = /^([-._·]*|\**)$/;
/** Borders, and the letters of the columns. */
export const BORDER_PATTERN = /^[-+|=\s\u2500-\u257f]*$|^\W*a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\b/i;
/** A row of a diagram without its spaces: its number, then its cells. */
const ROW = /^\d?([-xo*._·●○]{4,}|[-bw._]{4,})(?![-\p{L}*._])/iu;
const CELLS = /[-xo*._bw]{32}|[p\d]\/[p\d]+\//i;
const MOVER = `(${SIDE_NAME_PATTERN}|[xo*●○])`;
const TURN = new RegExp(
  [
    String.raw`^\W*(${SIDE_NAME_PATTERN}|[xobw*])[^\w\u3041-\ud7ff]*$`,
    String.raw`(?<![a-z])${MOVER}(?:['’]s)? ?(?:to move|to play|turn|(?:ist )?am zug|zieht|joue|au trait|juega|mueve|(?:is )?aan zet|speelt|の?手?番)`,
    String.raw`(?:turn|to move|am zug|trait|turno|aan zet|手番) ?: ?(${SIDE_NAME_PATTERN}|[xobw*●○])`,
    String.raw`(?:trait aux?|juegan?(?: las)?|mueven?(?: las)?) (${SIDE_NAME_PATTERN})`,
  ].join('|'),
  'i',
);
/** How many lines from a board may name its side to move. */
const NEARBY = 12;

/** Where the latest board's text ended, so that its last line is not taken for the heading of the next. */
const boardEnds = new WeakMap<GameBuilder, number>();

export const plainText = (text: string): string => withPlainDashes(toHalfWidth(text));

export const peekLine = (builder: GameBuilder): string => plainText(builder.peek(LINE_PATTERN)?.[1] ?? '');

/** A row without what a web page, a program or a quoted mail has put around it: tags, quotes, a label or a ">". */
export function stripBorders(line: string): string {
  if (!/["“”″<>:=]/.test(line)) return line;
  const quoted = /["“”″]([^"“”″]{8,})["“”″][^"“”″]*$/.exec(line)?.[1];
  return (quoted ?? line.replace(/<[^<>]*>/g, ' ')).replace(/^\s*(>[> ]*|\p{L}{2,20} ?\d? ?[:=])/u, '');
}

export function parseSideToMove(line: string): string | undefined {
  const word = line.length < 200 ? TURN.exec(line)?.slice(1).find(Boolean) : undefined;
  return word && parseSide(word);
}

/** The cells of a line that looks like a row of a diagram, however many they are. */
export function parseDiagramRow(framed: string): string | undefined {
  const line = stripBorders(framed);
  if (!/^[\s|,;\d\u2502]*[-xo*._·●○bw]/i.test(line) || countSquares(line)) return undefined;
  const row = ROW.exec(line.replace(/[\s|,;\u2502]/g, ''))?.[1];
  if (!row || row.length === 8) return row;
  // A rule, a greeting, or the value of a field.
  return UNDERLINE_PATTERN.test(row) || /^(xo)+x?$/i.test(line) || line !== framed ? undefined : row;
}

const isBoard = (line: string): boolean => !!parseDiagramRow(line) || CELLS.test(line.replaceAll(' ', ''));

/** The side that a heading names, between the board and whatever game came before it. */
function turnAbove(builder: GameBuilder, start: number): string | undefined {
  const above = builder.text.slice(Math.max(start - 1000, boardEnds.get(builder) ?? 0), start);
  for (const line of toHalfWidth(above)
    .split(/\r\n?|\n/)
    .reverse()
    .slice(0, NEARBY)) {
    if (/^[\W\d]*[a-h][1-8]/i.test(line)) break;
    const turn = parseSideToMove(line);
    if (turn) return turn;
  }
  return undefined;
}

/** The side that a line under the board names. The index moves past it, as far as any moves that it has. */
function takeTurnBelow(builder: GameBuilder): string | undefined {
  const start = builder.index;
  for (let count = 0; count < NEARBY && builder.index < builder.text.length; count++) {
    const line = peekLine(builder);
    const turn = isBoard(line) ? undefined : parseSideToMove(line);
    if (turn) {
      builder.take(/[^\r\n:]*:(?=\s*[a-h][1-8])|[^\r\n]{0,999}/iy);
      return turn;
    }
    if (countSquares(line) || (!BORDER_PATTERN.test(line) && isBoard(line))) break;
    builder.take(LINE_PATTERN);
  }
  builder.index = start;
  return undefined;
}

/** Begins a game from the board between `start` and the index. Without a `turn`, the lines nearby must name one. */
export function beginGameFromDiagram(builder: GameBuilder, start: number, cells: string, turn?: string): void {
  builder.errorIndex = start;
  beginGameFromCells(builder, cells, turn || turnAbove(builder, start) || takeTurnBelow(builder));
  boardEnds.set(builder, builder.index);
}
