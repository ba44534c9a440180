import { beginFromTag } from '../board.js';
import { isRemark, playWords, wordsOf } from '../moves.js';
import { type Format, type Recorder, setName } from '../recorder.js';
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
function* readTags(recorder: Recorder): Generator<void, { last: string; hasBoard: boolean }> {
  let last = '';
  let hasEvent = false;
  let board: { value: string; offset: number } | undefined;
  while (recorder.take(/\s*(?=\[)/y)) {
    const offset = recorder.cursor;
    const tag = recorder.take(TAG);
    const name = tag?.at(1)?.toLowerCase() ?? '';
    if (name === 'event' && hasEvent) {
      recorder.cursor = offset;
      break;
    }
    recorder.offset = offset;
    if (!tag) recorder.fail('unclosed', recorder.take(REST_OF_LINE)?.[0] ?? '[');
    const value = tag.at(2)?.replace(/\\(["\\])/g, '$1') ?? '';
    last = tag[0];
    hasEvent ||= name === 'event';
    if (name === 'black' || name === 'white') setName(recorder.names, name, value);
    if (name === 'fen') board = { value, offset };
    if (name.endsWith('size') && parseInt(value) !== 8) recorder.fail('board-size', value);
    if (name === 'variant' && /anti|chess|losing/i.test(value)) recorder.fail('other-game', value);
    // A remark between two tags.
    recorder.take(/\s{0,99}[;%].{0,999}(?=\s{1,99}\[)/y);
    yield;
  }
  if (board) {
    recorder.offset = board.offset;
    beginFromTag(recorder, board.value);
  } else recorder.begin();
  return { last, hasBoard: !!board };
}

function* read(recorder: Recorder): Iterable<void> {
  recorder.end();
  const { last, hasBoard } = yield* readTags(recorder);
  const tagsEnd = recorder.offset;
  let remark: { word: string; offset: number } | undefined;
  while (recorder.cursor < recorder.text.length && !recorder.peek(OPENS)) {
    if (recorder.game?.moves.length && recorder.peek(OTHER_TEXT)) return;
    const { text, comments } = takeLine(recorder, 'pgn');
    const draughts = DRAUGHTS.exec(text);
    if (draughts && !recorder.game?.moves.length) recorder.fail('other-game', draughts[0]);
    const moves = text.replace(RESULT, '');
    const words = wordsOf(moves);
    if (isRemark(moves, words)) {
      remark ??= { word: words[0] ?? moves, offset: recorder.offset };
      yield;
      continue;
    }
    playWords(recorder, words, comments);
    if (moves !== text) {
      if (remark && !recorder.game?.moves.length) break;
      recorder.end();
      return;
    }
    yield;
  }
  // Without moves or a result there is no game, unless the tags gave a position.
  if (recorder.game?.moves.length || hasBoard) return;
  recorder.offset = remark?.offset ?? tagsEnd;
  if (remark) recorder.failMove('bad-move', remark.word);
  recorder.fail('damaged', last);
}

/** Tags, and then moves up to a result. */
export const pgn: Format = { opens: (recorder) => recorder.peek(OPENS), read };
