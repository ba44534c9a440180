// JSON is scanned for its games, and only they are parsed: parsing a whole archive would be one long task.
import { SQUARES } from '../../engine/notation.js';
import { asRecord } from '../../runtime/fields.js';
import { beginGameFromCells, beginGameFromTag } from '../board.js';
import type { FormatReader, GameBuilder } from '../builder.js';
import { detailName, setDetail } from '../details.js';
import { playMoveText } from '../moves.js';
import { toHalfWidth } from '../typography.js';
import { MAX_LINE_LENGTH } from '../words.js';

type Fields = Record<string, unknown>;

/** An object, perhaps in a list, perhaps behind the numbers and the event's name of a socket.io message. */
const OPENS = /[^\S\r\n]{0,99}[\d:+]{0,20}(?=(\[\s{0,99}){0,3}("\w{1,99}",\s{0,99})?\{\s{0,99}"[^"\r\n]{0,99}"\s*:)/y;
const TOKEN = /"([^"\\]*(?:\\.[^"\\]*){0,9999})("?)(\s*:)?|[{}[\]]/g;
const MAX_DEPTH = 50;
const MAX_GAME_LENGTH = 200_000;
const MOVES_KEYS = ['moves', 'transcript', 'kifu'];

/** An object or a list that is still open. */
interface Container {
  start: number;
  /** Its key in the object around it. */
  key: string;
  isGame: boolean;
}

/** A number may have been stored as text. */
const numberOf = (value: unknown): number =>
  typeof value === 'number' ? value : parseInt(typeof value === 'string' ? value : '');

const nameOf = (player: unknown): unknown => asRecord(player).name ?? player;

/** Moves as a text, or as a list of squares or of Othello Quest's entries. */
function playMoves(builder: GameBuilder, moves: unknown): void {
  if (typeof moves === 'string' && moves.length < MAX_LINE_LENGTH) playMoveText(builder, moves);
  else if (!Array.isArray(moves)) builder.failMove('bad-move', JSON.stringify(moves ?? null));
  for (const entry of Array.isArray(moves) ? (moves as unknown[]) : []) {
    const { m, move, square, s: status, t: time } = asRecord(entry);
    const word = typeof entry === 'string' ? entry : (m ?? move ?? square);
    if (typeof word === 'string' && word) builder.play(word === '-' ? '--' : word);
    // A resignation is an entry without a move.
    else if (status === undefined && time === undefined) builder.failMove('bad-move', JSON.stringify(entry));
  }
}

/** Othello Quest's game, or any other with its moves under a usual key. */
function readRecord(builder: GameBuilder, record: Fields): void {
  const fields = { ...record, ...asRecord(record.position) };
  const { gtype, size, players, startPos, start = startPos ?? fields.position } = fields;
  if (typeof gtype === 'string' && !/^\s*(reversi|othello)/i.test(toHalfWidth(gtype)))
    builder.fail('other-game', `gtype ${gtype}`);
  if (numberOf(size) > 0 && numberOf(size) !== 8) builder.fail('board-size', JSON.stringify(size));
  for (const [key, value] of Object.entries(fields)) setDetail(builder.details, detailName(key), value);
  const [first, second] = Array.isArray(players)
    ? (players as unknown[])
    : [asRecord(players).black, asRecord(players).white];
  setDetail(builder.details, 'black', nameOf(fields.black ?? fields.black_player ?? first));
  setDetail(builder.details, 'white', nameOf(fields.white ?? fields.white_player ?? second));
  const from = typeof start === 'string' ? start : '';
  if (/^([a-h][1-8])+$/i.test(from)) playMoves(builder, from);
  else if (from && (from === startPos || /[-.]{4}|[xo]{4}|\/.*\/.*\//i.test(from))) beginGameFromTag(builder, from);
  else builder.begin();
  playMoves(builder, MOVES_KEYS.map((key) => fields[key]).find((moves) => isMoves(moves) && moves.length) ?? []);
}

/** Egaroucid keeps a node for each count of pieces, with the move that led to it. Its bit 63 is a1. */
function readEgaroucid(builder: GameBuilder, record: Fields): void {
  const [first, ...rest] = Object.keys(record)
    .filter((key) => /^\d+$/.test(key))
    .map((key) => asRecord(record[key]));
  const [own, foe] = [first.board_player, first.board_opponent].map((bits) =>
    typeof bits === 'string' && /^\d{1,20}$/.test(bits)
      ? BigInt(bits).toString(2).padStart(64, '0')
      : builder.fail('bad-position', JSON.stringify(first)),
  );
  const [ownMark, foeMark] = numberOf(first.player) === 1 ? 'OX' : 'XO';
  const cells = SQUARES.map((_, index) => (own[index] === '1' ? ownMark : foe[index] === '1' ? foeMark : '-'));
  setDetail(builder.details, 'black', record.black_player);
  setDetail(builder.details, 'white', record.white_player);
  beginGameFromCells(builder, cells.join(''), ownMark);
  if (typeof record.memo === 'string') builder.comment(record.memo);
  for (const { policy } of rest) {
    const square = SQUARES[63 - numberOf(policy)] as string | undefined;
    builder.play(square ?? `policy ${JSON.stringify(policy)}`);
  }
}

const isMoves = (value: unknown): value is string | unknown[] => typeof value === 'string' || Array.isArray(value);

function readGame(builder: GameBuilder, start: number): void {
  builder.end();
  builder.errorIndex = start;
  const source = builder.text.slice(start, Math.min(builder.index, start + MAX_GAME_LENGTH));
  let record: Fields;
  try {
    // A board has 64 bits, and a number keeps only 53.
    record = asRecord(JSON.parse(source.replace(/("board_(?:player|opponent)"\s*:\s*)(\d+)(\.0)?/g, '$1"$2"')));
  } catch {
    builder.fail('damaged', source);
  }
  const hasMoves = (fields: Fields): boolean => MOVES_KEYS.some((key) => isMoves(fields[key]));
  try {
    if (hasMoves(record) || hasMoves(asRecord(record.position))) readRecord(builder, record);
    else if (Object.keys(record).some((key) => /^\d+$/.test(key))) readEgaroucid(builder, record);
  } catch (error) {
    builder.skip(error);
  }
  builder.end();
}

function* read(builder: GameBuilder): Iterable<void> {
  builder.end();
  builder.take(OPENS);
  const open: Container[] = [];
  let key = '';
  for (let match; (match = builder.take(TOKEN));) {
    const [token, text, closer, colon] = match;
    if (token === '{' || token === '[') {
      if (open.push({ start: match.index, key, isGame: false }) > MAX_DEPTH) break;
    } else if (closer === '') break;
    else if (colon) {
      const [outer, inner] = [open.at(-2), open.at(-1)];
      const isPart = text === 'board_player' || (inner?.key === 'position' && MOVES_KEYS.includes(text));
      const game = isPart ? outer : MOVES_KEYS.includes(text) && inner;
      if (game) game.isGame = true;
    } else if (!closer) {
      const closed = open.pop();
      if (closed?.isGame) readGame(builder, closed.start);
      if (!open.length) return;
    }
    key = colon ? text : '';
    yield;
  }
  builder.errorIndex = open.at(-1)?.start ?? builder.errorIndex;
  builder.fail('unclosed', builder.text[builder.errorIndex]);
}

/** JSON whose quotes an editor has curled. Any other text is returned as it is. */
export const withPlainQuotes = (text: string): string =>
  /^[\s[]{0,99}\{\s{0,99}[“”„]\w{1,99}[“”″]\s*:/.test(text) ? text.replace(/[“”„″]/g, '"') : text;

export const jsonReader: FormatReader = { opens: (builder) => builder.peek(OPENS), read };
