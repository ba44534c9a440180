// Reads what an author typed into a board's attributes: in either case, with any spacing, and after a blog's editor.
import { isSquare, quoteForError, SQUARES, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { withPlainDashes } from '../../files/typography.js';
import type { Messages } from '../../i18n/messages.js';
import { createTranslator } from '../../i18n/translator.js';
import type { Edition } from '../../model/editions.js';
import { MAX_MARKS, type Mark } from '../../model/marks.js';
import type { ValidatedProperties, Validator, Validators } from '../shared/validated-properties.js';
import { EDITION_VALIDATOR, MESSAGES_VALIDATOR } from '../shared/validators.js';
import { ENGLISH, type BoardText } from './texts.js';

/** Why a value was refused. The message is in English, and `explain` gives it in the page's language. */
class AttributeError extends RangeError {
  constructor(readonly explain: (text: BoardText) => string) {
    super(explain(createTranslator(ENGLISH, () => ({ lang: 'en' }))));
  }
}

function refuse(explain: AttributeError['explain']): never {
  throw new AttributeError(explain);
}

/** A position as the engine writes it, whatever its case and spacing. It may still be a bad one. */
export function normalizePositionString(given: unknown): string {
  const text = withPlainDashes(String(given).slice(0, 1000)).trim().toUpperCase();
  const characters = text.replace(/\s/g, '');
  const hasTurn = characters.length === 65 || /\s[XO]$/.test(text);
  return hasTurn ? `${characters.slice(0, -1)} ${characters.slice(-1)}` : characters;
}

export const POSITION_STRING_VALIDATOR: Validator<Position> = {
  allowed: '64 of X, O and -, a space, then X or O to move',
  read(given) {
    const [cells, turn = ''] = normalizePositionString(given).split(' ');
    const at = cells.slice(0, 64).search(/[^XO-]/);
    if (at >= 0) refuse((text) => text('boardBadCell', { square: SQUARES[at], value: quoteForError(cells[at]) }));
    if (cells.length !== 64) refuse((text) => text('boardBadLength', { length: cells.length }));
    try {
      return Position.parse(`${cells} ${turn}`);
    } catch {
      return refuse((text) => text('boardNoTurn'));
    }
  },
};

const refuseItem = (name: string, item: string, example: string): never =>
  refuse((text) => text('boardBadItem', { name, value: quoteForError(item), example }));

const squareCheck = (name: string): Validator<Square> => ({
  allowed: 'a1 to h8',
  read(given) {
    const square = String(given).trim().toLowerCase();
    return isSquare(square) ? square : refuseItem(name, String(given), 'g7');
  },
});

/** The items of a list, which may also have commas between them. */
function itemsIn(name: string, list: string): string[] {
  const items = list.replace(/(?<!:),(?=\s|$|[a-h][1-8])/gi, ' ').match(/\S+/g) ?? [];
  return items.length > MAX_MARKS ? refuseItem(name, items[MAX_MARKS], `1–${MAX_MARKS}`) : items;
}

const MARKS: Validator<Mark[]> = {
  allowed: 'squares such as g7 b2:X, with labels of up to three characters',
  read: (given) =>
    itemsIn('marks', String(given).replace(/(?<=[a-h][1-8])\s*:\s*/gi, ':')).map((item) => {
      const [, at, label] = /^([a-h][1-8])(?::(.{1,3}))?$/iu.exec(item) ?? refuseItem('marks', item, 'g7 b2:X');
      return { shape: label ? 'label' : 'ring', square: at.toLowerCase() as Square, label };
    }),
};

const ARROWS: Validator<Mark[]> = {
  allowed: 'pairs of squares such as c3-a1',
  read: (given) =>
    itemsIn('arrows', String(given).replace(/\s*([-–—>→]+)\s*/g, '$1')).map((item) => {
      const match = /^([a-h][1-8])[-–—>→]*(?!\1)([a-h][1-8])$/.exec(item.toLowerCase());
      const [, square, to] = (match ?? refuseItem('arrows', item, 'c3-a1 h4-h8')) as Square[];
      return { shape: 'arrow', square, to };
    }),
};

export interface BoardAttributes {
  position: Position;
  edition: Edition;
  lastMove: Square;
  hintSquare: Square;
  marks: Mark[];
  arrows: Mark[];
  messages: Messages;
}

export const BOARD_ATTRIBUTE_VALIDATORS: Validators<BoardAttributes> = {
  position: POSITION_STRING_VALIDATOR,
  edition: EDITION_VALIDATOR,
  lastMove: squareCheck('last-move'),
  hintSquare: squareCheck('hint-square'),
  marks: MARKS,
  arrows: ARROWS,
  messages: MESSAGES_VALIDATOR,
};

/** Why one of these attributes was refused, if any was. */
export function explainBadAttribute<Values extends object>(
  text: BoardText,
  host: Element,
  checked: ValidatedProperties<Values>,
  checks: Validators<Values>,
): string | undefined {
  for (const name of Object.keys(checks) as (keyof Values)[]) {
    try {
      if (checked.isRefused(name)) (checks[name] as Validator<unknown>).read(Reflect.get(host, name), () => undefined);
    } catch (error) {
      if (error instanceof AttributeError) return error.explain(text);
    }
  }
  return undefined;
}
