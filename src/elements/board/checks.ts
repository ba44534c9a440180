import { isSquare, quote, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import type { Mark } from '../../model/marks.js';
import type { Check, Checks } from '../shared/checked-properties.js';
import { accepting, EDITION, MESSAGES, POSITION } from '../shared/checks.js';

const SQUARE = accepting<Square>('a1 to h8', isSquare);

/** A ring and a label on every square. */
const MAX_MARKS = 128;

function parseMark(mark: string): Mark {
  const [, square, label] = /^([a-h][1-8])(?::(.{1,3}))?$/u.exec(mark) ?? [];
  if (!square) throw new RangeError(`not ${quote(mark)}`);
  return label ? { shape: 'label', square: square as Square, label } : { shape: 'ring', square: square as Square };
}

const MARKS: Check<Mark[]> = {
  allowed: 'squares such as g7 b2:X, with labels of up to three characters',
  read(given) {
    const marks = String(given)
      .trim()
      .split(/\s+/, MAX_MARKS + 1);
    if (marks.length > MAX_MARKS) throw new RangeError(`at most ${MAX_MARKS}`);
    return marks.filter(Boolean).map(parseMark);
  },
};

export interface BoardValues {
  position: Position;
  edition: Edition;
  lastMove: Square;
  hintSquare: Square;
  marks: Mark[];
  messages: Messages;
}

export const CHECKS: Checks<BoardValues> = {
  position: POSITION,
  edition: EDITION,
  lastMove: SQUARE,
  hintSquare: SQUARE,
  marks: MARKS,
  messages: MESSAGES,
};
