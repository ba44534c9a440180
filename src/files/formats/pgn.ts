import { beginGameFromTypedBoard } from '../board.js';
import type { FormatReader, GameBuilder } from '../builder.js';
import { detailName, setDetail } from '../details.js';
import { isRemarkLine, playMoveWords, splitIntoWords } from '../moves.js';
import { REST_OF_LINE, takeLine } from '../scan.js';
import { BLANK_LINES_PATTERN } from '../words.js';

/** The start of a tag. A blog's editor curls quotes, and gets the direction of some wrong. */
export const PGN_TAG_PATTERN = /[^\S\r\n]{0,99}\[(\w{1,99}\s{1,99}["“”„«″]|\w{0,99}\s{0,99}$)/y;
/** With straight quotes, with any quotes, or with none. A quote and a bracket may stand inside a name. */
const TAG = new RegExp(
  [
    String.raw`\[(\w+)\s+"((?:[^"\\\r\n]|\\.){0,999})"\s*\]`,
    String.raw`\[(\w+)\s+["“”„«″]((?:(?!\]\s*\[\w+\s)[^\\\r\n]|\\.){0,999}?)["“”»″]\s*\](?!["“”»″]\s*\])`,
    String.raw`\[(\w+) ([^"“”„«″[\]\r\n]{0,999})\]`,
  ].join('|'),
  'y',
);
export const PGN_RESULT_PATTERN = /(?:^|\s)(?:\*|1\/2[-–]1\/2|½[-–]½|\d\d?[-–—:]\d\d?)$/;
/** Moves of draughts, which look like results. */
const DRAUGHTS = /(?<=^1\.\s*)\d\d?[-x]\d\d?|^\d\d?[-x]\d\d?(?=\s+\d\d?[-x]\d)/;
/** What ends a game that has no result: an SGF game, a transcript, or a blank line and then a title or a first move. */
const OTHER_TEXT = /[ \t]*(\(\s*;\s*\w+\s*\[|([a-hA-H][1-8]){3}|[\r\n]\s{0,99}(1\.(?!\.)|[^\s\d{(;*$]))/y;
/** The next game's tags, or a result and a blank line. */
const END_OF_GAME = /(?=\[\w{1,99}\s{1,99}["“”„«″])|(\*|[012]-[012]|\d\d-\d\d?)\r?\n\r?\n|$/g;

interface Tag {
  name: string;
  value: string;
  index: number;
}

function* takeTags(builder: GameBuilder): Generator<void, Map<string, Tag>> {
  const tags = new Map<string, Tag>();
  while (builder.take(/\s*(?=\[)/y) && !(tags.has('event') && builder.peek(/\[event\s/iy))) {
    const index = (builder.errorIndex = builder.index);
    const match = builder.take(TAG) ?? builder.fail('unclosed', builder.take(REST_OF_LINE)?.[0] ?? '[');
    const [key, value = ''] = match.slice(1).filter(Boolean);
    const name = key.toLowerCase();
    // Edax writes a second date, which is empty.
    if (!tags.has(name)) tags.set(name, { name, value: value.replace(/\\(["\\])/g, '$1'), index });
    // A remark between two tags.
    builder.take(/\s{0,99}[;%].{0,999}(?=\s{1,99}\[)/y);
    yield;
  }
  return tags;
}

/** Reads the tags and begins their game. Returns whether one of them set up a position. */
export function* readPgnTags(builder: GameBuilder): Generator<void, boolean> {
  const { index: start } = builder;
  const tags = yield* takeTags(builder);
  const { details, errorIndex: lastTag } = builder;
  for (const { name, value, index } of tags.values()) {
    builder.errorIndex = index;
    if (name.endsWith('size') && parseInt(value) !== 8) builder.fail('board-size', value);
    if (name === 'variant' && /anti|chess|losing/i.test(value)) builder.fail('other-game', value);
    setDetail(details, detailName(name), value);
  }
  const board = tags.get('fen');
  builder.errorIndex = board?.index ?? start;
  if (board) beginGameFromTypedBoard(builder, board.value);
  else builder.begin();
  builder.errorIndex = lastTag;
  return !!board;
}

function* readGame(builder: GameBuilder): Iterable<void> {
  const hasBoard = yield* readPgnTags(builder);
  const lastTag = { word: builder.text.slice(builder.errorIndex, builder.index), index: builder.errorIndex };
  let remark: typeof lastTag | undefined;
  while (builder.index < builder.text.length && !builder.peek(PGN_TAG_PATTERN)) {
    if (builder.step && builder.peek(OTHER_TEXT)) return;
    if (builder.take(BLANK_LINES_PATTERN)) continue;
    const { text: line, asides } = takeLine(builder, 'pgn');
    const draughts = DRAUGHTS.exec(line);
    if (draughts && !builder.step) builder.fail('other-game', draughts[0]);
    const text = line.replace(PGN_RESULT_PATTERN, '');
    const words = splitIntoWords(text);
    if (isRemarkLine(text, words)) {
      remark ??= { word: words[0] ?? text, index: builder.errorIndex };
      // A stray number does not take the line's comments and variations with it.
      if (builder.step && !/\p{L}/u.test(text)) playMoveWords(builder, { text, words: [], asides });
    } else {
      playMoveWords(builder, { text, words, asides });
      if (text !== line) {
        if (remark && !builder.step) break;
        if (builder.game && !builder.game.result) setDetail(builder.game, 'result', line.slice(text.length));
        builder.end();
        return;
      }
    }
    yield;
  }
  // Without moves or a result there is no game, unless the tags gave a position.
  if (builder.step || hasBoard) return;
  builder.errorIndex = (remark ?? lastTag).index;
  if (remark) builder.failMove('bad-move', remark.word);
  builder.fail('damaged', lastTag.word);
}

function* read(builder: GameBuilder): Iterable<void> {
  builder.end();
  try {
    yield* readGame(builder);
  } catch (error) {
    builder.skip(error);
    builder.take(END_OF_GAME);
  }
}

/** Tags, and then moves up to a result. */
export const pgnReader: FormatReader = { opens: (builder) => builder.peek(PGN_TAG_PATTERN), read };
