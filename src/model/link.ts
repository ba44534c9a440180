// A game in the fragment of an address: `#reversi=`, the screen's name, the format's version, then letters and digits
// that hold a length, the game and a checksum. There is no punctuation for a messenger to trim or restyle.
import type { Square } from '../engine/notation.js';
import { Position } from '../engine/position.js';

export interface LinkedGame {
  /** The screen that opens it, in lower-case letters. */
  screen: string;
  /** A position string. Absent, it is the usual start. */
  start?: string;
  moves: Square[];
  /** From 1 to `GAME_ID_LIMIT` - 1. It tells apart two games that have the same moves. */
  id?: number;
}

export type LinkError = 'cut' | 'altered';

export const GAME_ID_LIMIT = 2 ** 32;

const PREFIX = '#reversi=';
const VERSION = '1';
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CELLS = '-XO';
const LENGTH_DIGITS = 2;
const CHECKSUM_DIGITS = 4;
/** Below 62 ** 4, and not a multiple of 131, so that changing one character always changes the checksum. */
const CHECKSUM_MODULUS = 14_776_331;

const toDigits = (value: bigint): string => (value ? toDigits(value / 62n) + DIGITS[Number(value % 62n)] : '');

const padded = (value: number, length: number): string => toDigits(BigInt(value)).padStart(length, '0');

const fromDigits = (text: string): bigint =>
  Array.from(text).reduce((value, digit) => value * 62n + BigInt(DIGITS.indexOf(digit)), 0n);

function checksumOf(text: string): string {
  const sum = Array.from(text).reduce((total, char) => (total * 131 + char.charCodeAt(0)) % CHECKSUM_MODULUS, 0);
  return padded(sum, CHECKSUM_DIGITS);
}

/** One number in a mixed base. A move is its place among the legal ones, from 1, so that 0 ends the game. */
function encode({ start, moves, id }: LinkedGame): bigint {
  const fields: [value: number, base: number][] = [
    [Number(!!id), 2],
    ...(id ? [[id, GAME_ID_LIMIT] as [number, number]] : []),
  ];
  let position = start ? Position.parse(start) : Position.start;
  fields.push([Number(!!start), 2]);
  if (start) {
    for (const cell of String(position).slice(0, 64)) fields.push([CELLS.indexOf(cell), 3]);
    fields.push([Number(position.turn === 'white'), 2]);
  }
  for (const square of moves) {
    const legal = position.legalMoves();
    fields.push([legal.indexOf(square) + 1, legal.length + 1]);
    position = position.play(square);
  }
  return fields.reduceRight((number, [value, base]) => number * BigInt(base) + BigInt(value), 0n);
}

function decode(screen: string, number: bigint): LinkedGame {
  function take(base: number): number {
    const value = number % BigInt(base);
    number /= BigInt(base);
    return Number(value);
  }
  const id = take(2) ? take(GAME_ID_LIMIT) : undefined;
  const cells = take(2) ? Array.from({ length: 64 }, () => CELLS[take(3)]).join('') : undefined;
  const start = cells && String(Position.parse(`${cells} ${take(2) ? 'O' : 'X'}`));
  const moves: Square[] = [];
  for (let position = start ? Position.parse(start) : Position.start; number;) {
    const legal = position.legalMoves();
    const square = legal[take(legal.length + 1) - 1];
    position = position.play(square);
    moves.push(square);
  }
  return { screen, ...(start && { start }), moves, ...(id && { id }) };
}

/** @throws RangeError for an illegal move. */
export function formatLink(game: LinkedGame): string {
  const body = toDigits(encode(game));
  const text = game.screen + VERSION + padded(body.length, LENGTH_DIGITS) + body;
  return PREFIX + text + checksumOf(text);
}

/** Undefined for an address that holds no link of ours. Whatever follows the link is ignored. */
export function parseLink(address: string): LinkedGame | LinkError | undefined {
  const plain = address.replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const found = /#reversi=([a-z]*)([\dA-Za-z]*)/.exec(plain);
  if (!found) return undefined;
  const [, screen, rest] = found;
  const bodyStart = VERSION.length + LENGTH_DIGITS;
  const bodyEnd = bodyStart + Number(fromDigits(rest.slice(VERSION.length, bodyStart)));
  if (rest && !rest.startsWith(VERSION)) return 'altered';
  if (rest.length < bodyEnd + CHECKSUM_DIGITS) return 'cut';
  if (!rest.startsWith(checksumOf(screen + rest.slice(0, bodyEnd)), bodyEnd)) return 'altered';
  try {
    return decode(screen, fromDigits(rest.slice(bodyStart, bodyEnd)));
  } catch {
    return 'altered';
  }
}
