import { beginFromTag } from '../board.js';
import { isRemark, playWords, wordsOf } from '../moves.js';
import { type Format, type GameBuilder, setName } from '../builder.js';
import { REST_OF_LINE, takeLine } from '../scan.js';

// A blog's editor curls quotes, and gets the direction of some wrong.
const OPENS = /[^\S\r\n]{0,99}\[(\w{1,99}\s{1,99}["“”„«″]|\w{0,99}\s{0,99}$)/y;
const TAG = /\[(\w+)\s+["“”„«″]((?:[^\\\r\n]|\\.){0,999}?)["“”»″]\s*\]|\[\w+ [^"“”„«″[\]\r\n]{0,999}\]/y;
const RESULT = /(?:^|\s)(?:\*|1\/2[-–]1\/2|½[-–]½|\d\d?[-–:]\d\d?)$/;
/** Moves of draughts, which look like results. */
const DRAUGHTS = /(?<=^1\.\s*)\d\d?[-x]\d\d?|^\d\d?[-x]\d\d?(?=\s+\d\d?[-x]\d)/;
/** What ends a game that has no result: an SGF game, a transcript, or a blank line and then a title or a first move. */
const OTHER_TEXT = /[ \t]*(\(\s*;\s*\w+\s*\[|([a-hA-H][1-8]){3}|[\r\n]\s{0,99}(1\.(?!\.)|[^\s\d{(;*]))/y;

/** Reads the tags and begins their game. Gives the last of them, and whether one set up a position. */
function* readTags(builder: GameBuilder): Generator<void, { last: string; hasBoard: boolean }> {
  let last = '';
  let hasEvent = false;
  let board: { value: string; offset: number } | undefined;
  while (builder.take(/\s*(?=\[)/y)) {
    const offset = builder.index;
    const tag = builder.take(TAG);
    const name = tag?.at(1)?.toLowerCase() ?? '';
    if (name === 'event' && hasEvent) {
      builder.index = offset;
      break;
    }
    builder.errorIndex = offset;
    if (!tag) builder.fail('unclosed', builder.take(REST_OF_LINE)?.[0] ?? '[');
    const value = tag.at(2)?.replace(/\\(["\\])/g, '$1') ?? '';
    last = tag[0];
    hasEvent ||= name === 'event';
    if (name === 'black' || name === 'white') setName(builder.names, name, value);
    if (name === 'fen') board = { value, offset };
    if (name.endsWith('size') && parseInt(value) !== 8) builder.fail('board-size', value);
    if (name === 'variant' && /anti|chess|losing/i.test(value)) builder.fail('other-game', value);
    // A remark between two tags.
    builder.take(/\s{0,99}[;%].{0,999}(?=\s{1,99}\[)/y);
    yield;
  }
  if (board) {
    builder.errorIndex = board.offset;
    beginFromTag(builder, board.value);
  } else builder.begin();
  return { last, hasBoard: !!board };
}

function* read(builder: GameBuilder): Iterable<void> {
  builder.end();
  const { last, hasBoard } = yield* readTags(builder);
  const tagsEnd = builder.errorIndex;
  let remark: { word: string; offset: number } | undefined;
  while (builder.index < builder.text.length && !builder.peek(OPENS)) {
    if (builder.game?.moves.length && builder.peek(OTHER_TEXT)) return;
    const { text, comments } = takeLine(builder, 'pgn');
    const draughts = DRAUGHTS.exec(text);
    if (draughts && !builder.game?.moves.length) builder.fail('other-game', draughts[0]);
    const moves = text.replace(RESULT, '');
    const words = wordsOf(moves);
    if (isRemark(moves, words)) {
      remark ??= { word: words[0] ?? moves, offset: builder.errorIndex };
      yield;
      continue;
    }
    playWords(builder, words, comments);
    if (moves !== text) {
      if (remark && !builder.game?.moves.length) break;
      builder.end();
      return;
    }
    yield;
  }
  // Without moves or a result there is no game, unless the tags gave a position.
  if (builder.game?.moves.length || hasBoard) return;
  builder.errorIndex = remark?.offset ?? tagsEnd;
  if (remark) builder.failMove('bad-move', remark.word);
  builder.fail('damaged', last);
}

/** Tags, and then moves up to a result. */
export const pgn: Format = { opens: (builder) => builder.peek(OPENS), read };
