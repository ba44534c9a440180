import { MODE_NAMES, MODES } from '../../model/modes.js';
import { HELPS, type Prices, type Prizes } from '../../model/prices.js';
import { fieldsOf, isTally } from '../../runtime/fields.js';
import type { Check } from '../shared/checked-properties.js';

/** Gives undefined for a bad value, having reported it to `skip`. */
type Read = (given: unknown, name: string, skip: (cause: string) => void) => unknown;

const LEVELS = MODE_NAMES.filter((mode) => ['engine', 'coach'].includes(MODES[mode].opponent));

const isObject = (given: unknown): boolean => fieldsOf(given) === given;

/** A copy of an object's good fields, so that the host cannot change it unchecked. */
function readFields(given: unknown, names: readonly string[], read: Read, skip: (cause: string) => void): object {
  if (!isObject(given)) throw new RangeError('not an object');
  const fields = Object.entries(fieldsOf(given)).filter(([, value]) => value !== undefined);
  const checked = fields.map(([name, value]): [string, unknown] => {
    if (names.includes(name)) return [name, read(value, name, skip)];
    skip(`${name} is not one of ${names.join(', ')}`);
    return [name, undefined];
  });
  return Object.fromEntries(checked.filter(([, value]) => value !== undefined));
}

const readAmount: Read = (given, name, skip) => (isTally(given) ? given : skip(`${name} is not a whole number from 0`));

const readPrize: Read = (given, name, skip) =>
  isObject(given)
    ? readFields(given, name === 'puzzle' ? ['win'] : ['win', 'draw'], readAmount, skip)
    : skip(`${name} is not an object`);

export const PRICES: Check<Prices> = {
  allowed: 'an object or JSON such as {"hint":3}',
  read: (given, skip) => readFields(given, HELPS, readAmount, skip),
};

export const PRIZES: Check<Prizes> = {
  allowed: 'an object or JSON such as {"easy":{"win":2}}',
  read: (given, skip) => readFields(given, [...LEVELS, 'puzzle'], readPrize, skip),
};
