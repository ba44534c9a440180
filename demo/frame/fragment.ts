// How frame.html is told what to show. Anybody can write a fragment, so only what is listed here is taken from one.
import { asRecord } from '../../src/runtime/fields.js';

export interface Tag {
  name: string;
  /** An empty or false one is left out. */
  attributes: Record<string, string | boolean>;
  children?: (Tag | string)[];
}

export const FRAGMENT_LIMIT = 30_000;

interface Rule {
  attributes: string[];
  children?: string[];
}

/** No attribute here takes an address, markup or a style, or can touch coins. */
const RULES = new Map<unknown, Rule>([
  [
    'reversi-game',
    { attributes: ['edition', 'theme', 'mode', 'moves', 'position', 'human', 'coach', 'muted', 'no-coins'] },
  ],
  ['reversi-board', { attributes: ['edition', 'position', 'marks', 'arrows', 'last-move'] }],
  ['reversi-replay', { attributes: ['edition', 'game', 'step'] }],
  ['reversi-puzzle', { attributes: ['edition', 'position', 'solution', 'daily'] }],
  ['reversi-lesson', { attributes: ['step'], children: ['section'] }],
  ['section', { attributes: [], children: ['h3', 'p', 'reversi-board', 'reversi-replay', 'reversi-puzzle'] }],
  ['h3', { attributes: [] }],
  ['p', { attributes: [] }],
]);

const TOP_TAGS = [...RULES.keys()].filter((name) => String(name).startsWith('reversi-'));

const brief = (value: unknown): string => (typeof value === 'string' ? `“${value.slice(0, 40)}”` : 'that');

function readTag(given: unknown, allowed: unknown[]): Tag {
  const { name, attributes, children = [] } = asRecord(given);
  const rule = RULES.get(name);
  if (!rule || !allowed.includes(name) || !Array.isArray(children))
    throw new RangeError(`A frame cannot show ${brief(name)}.`);
  for (const [attribute, value] of Object.entries(asRecord(attributes))) {
    const isListed = attribute === 'lang' || rule.attributes.includes(attribute);
    if (!isListed || !['string', 'boolean'].includes(typeof value))
      throw new RangeError(`A frame cannot set ${brief(attribute)}.`);
  }
  return {
    name: name as string,
    attributes: asRecord(attributes) as Tag['attributes'],
    children: children.map((child: unknown) =>
      typeof child === 'string' ? child : readTag(child, rule.children ?? []),
    ),
  };
}

function withoutBlanks({ name, attributes, children }: Tag): Tag {
  return {
    name,
    attributes: Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)),
    children: children?.map((child) => (typeof child === 'string' ? child : withoutBlanks(child))),
  };
}

/** Apostrophes, brackets and emphasis marks are escaped too, since Markdown and editors change them. */
export const writeFragment = (tag: Tag): string =>
  `#${encodeURIComponent(JSON.stringify(withoutBlanks(tag))).replace(/[!'()*_~]/g, (char) => `%${char.charCodeAt(0).toString(16)}`)}`;

/** With no fragment it is the game. @throws RangeError that says what is wrong. */
export function readFragment(fragment: string): Tag {
  if (fragment.length > FRAGMENT_LIMIT)
    throw new RangeError(`This frame’s address is over ${FRAGMENT_LIMIT} characters.`);
  if (fragment.length < 2) return { name: 'reversi-game', attributes: {} };
  let given: unknown;
  try {
    given = JSON.parse(decodeURIComponent(fragment.slice(1)));
  } catch {
    throw new RangeError('This frame’s address is cut short or altered. Copy its line from the embed page again.');
  }
  return readTag(given, TOP_TAGS);
}
