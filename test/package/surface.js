import { join } from 'node:path';
import { detailOf, entries, errorCodes, fieldsOf, isValue, tags, texts, typeOf } from '../../scripts/reference/api.mjs';

export const PIN = join(import.meta.dirname, 'surface.json');

export const namesOf = (items = []) => items.map(({ name }) => name).sort();
const fieldNames = (fields) => fields.map(([name]) => name).sort();
const byKey = (pairs) => Object.fromEntries(pairs.toSorted(([a], [b]) => (a < b ? -1 : 1)));

const SHAPES = ['GameState', 'Position', 'Records', 'Wallet', 'WalletChange'];

/** Every name that a host can write against, as the built package declares it. */
export const surface = {
  entries: Object.fromEntries(
    [...entries].map(([specifier, symbols]) => [
      specifier,
      [...symbols].map(([name, symbol]) => (isValue(symbol) ? name : `type ${name}`)).sort(),
    ]),
  ),
  tags: byKey(
    tags.map(({ tagName, attributes, members, events, slots, cssParts, cssProperties }) => [
      tagName,
      {
        attributes: namesOf(attributes),
        properties: namesOf(members.filter(({ kind }) => kind === 'field')),
        methods: namesOf(members.filter(({ kind }) => kind === 'method')),
        events: byKey(namesOf(events).map((event) => [event, fieldNames(detailOf(event))])),
        slots: namesOf(slots),
        parts: namesOf(cssParts),
        cssProperties: namesOf(cssProperties),
      },
    ]),
  ),
  shapes: byKey(SHAPES.map((name) => [name, fieldNames(fieldsOf(typeOf(name))).filter((key) => key[0] !== '#')])),
  errorCodes: errorCodes.toSorted(),
  messageKeys: Object.keys(texts).sort(),
};
