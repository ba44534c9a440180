// The kinds of value that more than one tag takes.
import { Position } from '../../engine/position.js';
import type { Messages } from '../../i18n/messages.js';
import { EDITION_NAMES } from '../../model/editions.js';
import type { Check } from './checked-properties.js';

/** A check that lets a value through as it is. */
export const accepting = <Value>(allowed: string, isGood: (given: unknown) => boolean): Check<Value> => ({
  allowed,
  read: (given) => (isGood(given) ? (given as Value) : undefined),
});

export const oneOf = <Value>(values: readonly Value[], allowed = `one of ${values.join(', ')}`): Check<Value> =>
  accepting(allowed, (given) => values.includes(given as Value));

export const TEXT_CHECK: Check<string> = {
  allowed: 'a text',
  read: (given) => (typeof given === 'string' ? given : undefined),
};

export const EDITION_CHECK = oneOf(EDITION_NAMES, EDITION_NAMES.join(' or '));

export const MESSAGES_CHECK = accepting<Messages>('an object, set as a property', (given) => typeof given === 'object');

export const POSITION_CHECK: Check<Position> = {
  allowed: '64 of X, O and -, a space, then X or O to move (- once the game is over)',
  read(given) {
    try {
      return Position.parse(String(given));
    } catch {
      return undefined;
    }
  },
};
