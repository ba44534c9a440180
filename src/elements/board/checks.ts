import { quote, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import type { Check, Checks } from '../shared/checked-properties.js';
import { EDITION, MESSAGES, POSITION, SQUARE } from '../shared/checks.js';
import { authorsMark, type Mark } from './marks.js';

/** Room for a label on every square, and for the white space of hand-written HTML. */
const MAX_MARKS_LENGTH = 2000;

function parseMark(mark: string): Mark {
  const [, square, label] = /^([a-h][1-8])(?::(.{1,3}))?$/u.exec(mark) ?? [];
  if (!square) throw new RangeError(`not ${quote(mark)}`);
  return authorsMark(square as Square, label);
}

const MARKS: Check<Mark[]> = {
  allowed: 'squares apart by spaces, each bare like g7 or with a label of up to three characters like b2:X',
  read(given) {
    if (typeof given !== 'string') return undefined;
    if (given.length > MAX_MARKS_LENGTH) throw new RangeError(`at most ${MAX_MARKS_LENGTH} characters`);
    return (given.match(/\S+/g) ?? []).map(parseMark);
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
