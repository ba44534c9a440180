import { MODES } from '../../model/modes.js';
import { HELPS, type Prices, type Prizes } from '../../model/prices.js';
import { COACH_MODES, COACH_PRIZES } from '../../plugins/coach-contract.js';
import { asRecord, isWholeNumber } from '../../runtime/fields.js';
import type { Validator } from '../shared/validated-properties.js';

/** Gives undefined for a bad value, having reported it to `skip`. */
type Read = (given: unknown, name: string, skip: (cause: string) => void) => unknown;

const LEVELS = Object.entries(MODES).flatMap(([mode, { opponent }]) => (opponent === 'engine' ? mode : []));

const isObject = (given: unknown): boolean => asRecord(given) === given;

/** A copy of an object's good fields, so that the host cannot change it unchecked. */
function readFields(given: unknown, names: readonly string[], read: Read, skip: (cause: string) => void): object {
  if (!isObject(given)) throw new RangeError('not an object');
  const fields = Object.entries(asRecord(given)).filter(([, value]) => value !== undefined);
  const checked = fields.map(([name, value]): [string, unknown] => {
    if (names.includes(name)) return [name, read(value, name, skip)];
    skip(`${name} is unknown`);
    return [name, undefined];
  });
  return Object.fromEntries(checked.filter(([, value]) => value !== undefined));
}

const readAmount: Read = (given, name, skip) =>
  isWholeNumber(given) ? given : skip(`${name} is not a whole number from 0`);

const readPrize: Read = (given, name, skip) =>
  isObject(given)
    ? readFields(given, COACH_PRIZES.includes(name) ? ['win'] : ['win', 'draw'], readAmount, skip)
    : skip(`${name} is not an object`);

export const PRICES_VALIDATOR: Validator<Prices> = {
  allowed: 'an object or JSON such as {"hint":3}, with any of undo, hint, restart',
  read: (given, skip) => readFields(given, HELPS, readAmount, skip),
};

export function prizesValidator(pluginModes: string[]): Validator<Prizes> {
  const names = [...new Set([...LEVELS, ...COACH_MODES.nook, ...COACH_PRIZES, ...pluginModes])];
  return {
    allowed: `an object or JSON such as {"easy":{"win":2}}, with any of ${names.join(', ')}`,
    read: (given, skip) => readFields(given, names, readPrize, skip),
  };
}
