// The facts about a game that PGN has in tags, SGF in properties, a table in columns, and a typed game as `Key: value`.
import type { Side } from '../engine/notation.js';
import type { GameDetails } from './game.js';
import { cleanText } from './source.js';
import { parseSide, SIDE_NAME_PATTERN } from './words.js';

export type DetailName = Exclude<keyof GameDetails, 'randomMoves'>;

/** The sources of patterns for the keys, in the six languages. */
const KEYS = {
  event: 'event|tournament|turnier|tournoi|torneo|toernooi|大会',
  place: 'site|place|ort|lieu|lugar|plaats|場所',
  date: 'date|year|datum|fecha|日付',
  result: 'result|ergebnis|résultat|resultado|uitslag|結果',
  side: `(?:(?:player|name)[ _-]?)?(?:${SIDE_NAME_PATTERN})(?:[ _-]?(?:player|user|name)){0,2}`,
};
const ANY_KEY = Object.values(KEYS).join('|');
const KEY = new RegExp(
  `^(?:${Object.values(KEYS)
    .map((key) => `(${key})`)
    .join('|')})$`,
  'i',
);
const FIELD = new RegExp(String.raw`(?:^|[\s,;])(${ANY_KEY}) ?:\s*(.{1,200}?)(?=[\s,;]{1,9}(?:${ANY_KEY}) ?:|$)`, 'gi');
/** The start of the moves, where they share a line with fields. */
const MOVES = /\s(?=1\.\s*[a-h][1-8]|([a-h][1-8],? ){2}[a-h][1-8]|([a-h][1-8]){10})|(?<!:)\s(?=([a-h][1-8]){3})/i;
const SIDE_NAME = new RegExp(SIDE_NAME_PATTERN, 'i');

/** The detail that a tag, a column or a field holds, if it is one that a game keeps. */
export function detailName(key: string): DetailName | undefined {
  const index = KEY.exec(key)?.slice(1).findIndex(Boolean) ?? -1;
  const name = Object.keys(KEYS)[index] as DetailName | 'side' | undefined;
  return name === 'side' ? parseSide(SIDE_NAME.exec(key)?.[0] ?? '') : name;
}

export const isSide = (name?: DetailName): name is Side => name === 'black' || name === 'white';

/** Keeps a value, unless it is a file's way to say that there is none. Of the other fields, only the word XOT counts. */
export function setDetail(details: GameDetails, name: DetailName | undefined, value: unknown): void {
  if (typeof value !== 'string') return;
  if (!isSide(name) && /\bxot\b/i.test(value)) details.randomMoves = 8;
  if (!name) return;
  const text = cleanText(value.slice(0, 200)).normalize();
  if (!/^([-?*]*|[?.]*\?|0\.0\.0)$/.test(text)) details[name] = text;
}

/** The fields of a line such as "Black: Ann, White: Ben", and any moves after them. */
export function parseDetailFields(line: string): { fields: [DetailName, string][]; moves: string } {
  const end = line.search(MOVES);
  const matches = line.includes(':') ? [...(end < 0 ? line : line.slice(0, end)).matchAll(FIELD)] : [];
  // Moves before the first key would be lost.
  const isAfterMoves = /[a-h][1-8]/i.test(line.slice(0, matches.at(0)?.index));
  const fields = isAfterMoves ? [] : matches.map(([, key, value]) => [detailName(key), value] as [DetailName, string]);
  return { fields, moves: end < 0 ? '' : line.slice(end) };
}

/** The two figures of a result such as `33-31` or `1-0`, Black's first. A draw's halves are both 0. */
export function parseResultScore(result: string): [black: number, white: number] | undefined {
  const [, black, white] = /^(\d\d?) ?[-–—:] ?(\d\d?)$/.exec(result.replace(/1\/2|½/g, '0')) ?? [];
  return black ? [Number(black), Number(white)] : undefined;
}
