// The kinds of value that more than one tag takes.
import { Position } from '../../engine/position.js';
import type { Messages } from '../../i18n/messages.js';
import { EDITION_NAMES } from '../../model/editions.js';
import type { Validator } from './validated-properties.js';

/** A check that lets a value through as it is. */
export const predicateValidator = <Value>(allowed: string, isGood: (given: unknown) => boolean): Validator<Value> => ({
  allowed,
  read: (given) => (isGood(given) ? (given as Value) : undefined),
});

export const oneOfValidator = <Value>(
  values: readonly Value[],
  allowed = `one of ${values.join(', ')}`,
): Validator<Value> => predicateValidator(allowed, (given) => values.includes(given as Value));

export const TEXT_VALIDATOR: Validator<string> = {
  allowed: 'a text',
  read: (given) => (typeof given === 'string' ? given : undefined),
};

export const EDITION_VALIDATOR = oneOfValidator(EDITION_NAMES, EDITION_NAMES.join(' or '));

export const MESSAGES_VALIDATOR = predicateValidator<Messages>(
  'an object, set as a property',
  (given) => typeof given === 'object',
);

export const POSITION_VALIDATOR: Validator<Position> = {
  allowed: '64 of X, O and -, a space, then X or O to move (- once the game is over)',
  read(given) {
    try {
      return Position.parse(String(given));
    } catch {
      return undefined;
    }
  },
};
