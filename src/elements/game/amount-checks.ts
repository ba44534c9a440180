import { MODE_NAMES, MODES } from '../../model/modes.js';
import { HELPS, type Prices, type Prizes } from '../../model/prices.js';
import { fieldsOf, isTally } from '../../runtime/fields.js';
import type { Check } from '../shared/checked-properties.js';

type Read = (given: unknown, name: string) => unknown;

const LEVELS = MODE_NAMES.filter((mode) => ['engine', 'coach'].includes(MODES[mode].opponent));

/** A copy of an object that has only these names, so that the host cannot change it unchecked. */
function readFields(given: unknown, names: readonly string[], read: Read): object {
  if (fieldsOf(given) !== given) throw new RangeError('not an object');
  const entries = Object.entries(fieldsOf(given)).filter(([, value]) => value !== undefined);
  const stranger = entries.find(([name]) => !names.includes(name));
  if (stranger) throw new RangeError(`${stranger[0]} is not one of ${names.join(', ')}`);
  return Object.fromEntries(entries.map(([name, value]) => [name, read(value, name)]));
}

const readAmount: Read = (given, name) => {
  if (!isTally(given)) throw new RangeError(`${name} is not a whole number from 0`);
  return given;
};

const readPrize: Read = (given, name) => {
  if (fieldsOf(given) !== given) throw new RangeError(`${name} is not an object`);
  return readFields(given, name === 'puzzle' ? ['win'] : ['win', 'draw'], readAmount);
};

export const PRICES: Check<Prices> = {
  allowed: 'an object or JSON such as {"hint":3}',
  read: (given) => readFields(given, HELPS, readAmount),
};

export const PRIZES: Check<Prizes> = {
  allowed: 'an object or JSON such as {"easy":{"win":2}}',
  read: (given) => readFields(given, [...LEVELS, 'puzzle'], readPrize),
};
