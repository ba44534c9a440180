// The words of game files, in the six languages of the game.
import type { Side } from '../engine/notation.js';

const BLACK = 'black|schwarz|noirs?|negr[oa]s?|zwart|黒';
const WHITE = 'white|wei(?:ß|ss)|blanc[oa]?s?|wit|白';
/** The source of a pattern for either side's name. */
export const SIDE_NAME_PATTERN = `${BLACK}|${WHITE}`;
const IS_BLACK = new RegExp(`^(${BLACK}|[xb*●]$)`, 'i');

/** The side that a name or a piece's mark stands for. */
export const parseSide = (word: string): Side => (IS_BLACK.test(word) ? 'black' : 'white');

const MOVES_KEY =
  /^(moves?|game|transcript|record|solution|kifu|z[uü]ge?|spiel|coups?|parti[ej]|jugadas?|partida|zet(ten)?)\b|^棋譜/i;

/** Whether a label or a column holds a game's moves, and not a fact about them. */
export const isMovesLabel = (key: string): boolean =>
  MOVES_KEY.test(key.replaceAll('_', ' ')) && !/(id|date|time|type|name|code|count|result)$/i.test(key);

export const PASS_PATTERN = /^(p[as]|pas+[aeot]?s?|--|@@|パス)$/i;

export const countSquares = (text: string): number => text.match(/[a-h][1-8]/gi)?.length ?? 0;

/** Whether a word cannot be a mistyped move. */
export const isProse = (word: string): boolean =>
  /\p{L}[\p{L}\p{M}]{2}|[\u3000-\ud7ff]/u.test(word) &&
  !PASS_PATTERN.test(word) &&
  !/([a-h][1-8](pass|pa|ps)*){2}/i.test(word);

/** Characters that no text shows. Many of them mean a picture, or some other file of bytes. */
export const UNPRINTABLE_PATTERN = /(?!\s)[\p{Cc}\p{Co}\p{Cs}\ufffd]/gu;

/** No game needs a longer line, and patterns would be slow on one. */
export const MAX_LINE_LENGTH = 10_000;

/** Any number of them. A line of tabs is not one: it may be the empty row of a grid. */
export const BLANK_LINES_PATTERN = /[ \r\n]*[\r\n]|(?=\s{99})\s*[\r\n]/y;
