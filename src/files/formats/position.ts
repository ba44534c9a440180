// A board on one line. Moves may follow it.
import { beginGameFromTag, FEN_PATTERN } from '../board.js';
import type { FormatReader } from '../builder.js';
import { countSquares, parseSide, SIDE_NAME_PATTERN } from '../words.js';
import { beginGameFromDiagram, peekLine, plainText, UNDERLINE_PATTERN } from './board-text.js';

/** What may stand before a position: a label, other columns or markup, and then a separator. */
const SEPARATOR = /^#?\d+[.)]\s*|[\s,;:|="'“”″([>]+|^/g;
const MAX_LEAD = 120;
const SCORES = /[a-h][1-8]:[-+]\d/gi;
/** The side to move, in the column before the board. */
const TURN_COLUMN = new RegExp(String.raw`(?:^|[,;|\t])"?(${SIDE_NAME_PATTERN}|[xobw])$`, 'i');
/** GGF's bracket and size. */
const SIZE = /\[(\d+)\s+(?=[-xo*]{4})/i;
/** 64 cells and the side to move, and then the scores of an OBF line. */
const POSITION = new RegExp(
  String.raw`^((?:[-xo*._bw]{8}[ /]?){8})(?![-xo*._]{2}|\S [xo]\b)[\s,;|"]*(${SIDE_NAME_PATTERN}|[-xo*bw](?![\da-z]{2}|\d)|[xo](?=[a-h]\d))?(?: to \w+|"?[\t,;|][\s"]*\w\w:.*)?`,
  'i',
);

interface Found {
  cells: string;
  turn?: string;
  size?: string;
  /** How many characters of the line it takes. */
  length: number;
}

function positionAt(line: string, lead: number): Found | undefined {
  const rest = line.slice(lead);
  const fen = FEN_PATTERN.exec(rest);
  if (fen && /p/i.test(fen[1])) return { cells: fen[0], length: lead + fen[0].length };
  const match = POSITION.exec(rest);
  const cells = match?.[1].replace(/[ /]/g, '');
  if (!match || !cells || UNDERLINE_PATTERN.test(cells)) return undefined;
  return { cells, turn: match[2] === '-' ? '-' : match[2] && parseSide(match[2]), length: lead + match[0].length };
}

function positionIn(line: string): Found | undefined {
  const size = SIZE.exec(line)?.[1];
  if (size && size !== '8') return { cells: '', size, length: 0 };
  for (const { 0: separator, index } of line.slice(0, MAX_LEAD).matchAll(SEPARATOR)) {
    const lead = line.slice(0, index);
    // Moves or a comment before the board would be lost, and cells before it make it too long.
    if (countSquares(lead.replace(SCORES, '')) > 1 || /[{]|[-xo*._]{8}/i.test(lead)) break;
    const found = positionAt(line, index + separator.length);
    const turn = TURN_COLUMN.exec(lead)?.[1];
    if (found) return { ...found, turn: found.turn ?? (turn && parseSide(turn)) };
  }
  return undefined;
}

/** 64 cells on one line, as Edax, Zebra and GGF write them, or Edax's FEN. */
export const positionReader: FormatReader = {
  opens: (builder) =>
    builder.peek(/[^\r\n]{0,120}?([-xo*._bw]{4}|[–—…][-xo*.–—…]|[p\d]\/[p\d]+\/)/iy) && positionIn(peekLine(builder)),
  read(builder) {
    const start = builder.index;
    const { cells = '', turn, size, length = 0 } = positionIn(peekLine(builder)) ?? {};
    builder.end();
    if (size) builder.fail('board-size', size);
    // One long dash in the text is several characters of `length`.
    builder.index += length;
    while (plainText(builder.text.slice(start, builder.index)).length > length) builder.index--;
    builder.take(/[\]",; ]{0,9}(?=[a-h][1-8])|[\]"'”″,;)/>]{0,9}/iy);
    if (cells.includes('/')) beginGameFromTag(builder, cells);
    else beginGameFromDiagram(builder, start, cells, turn);
    return undefined;
  },
};
