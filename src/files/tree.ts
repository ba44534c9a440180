import { SQUARES } from '../engine/notation.js';
import { beginFrom, beginFromTag } from './board.js';
import type { Recorder } from './recorder.js';

/** SGF's own dialect writes the row as a letter too: `fe` is f5. */
const toSquare = (point: string): string =>
  point.replace(/^([a-h])([a-h])$/i, (_, column: string, row: string) => `${column}${parseInt(row, 18) - 9}`);

/** Reads the main line of the SGF or GGF game that opens at the recorder's offset, and gives the offset after it. */
export function readTree(recorder: Recorder): number {
  const { text, offset } = recorder;
  const tokens = /[()]|([a-z]{1,20})(?=\s*\[)|\[([^\]\\]*(?:\\[^][^\]\\]*){0,9999})(\]?)|[^\s;]/gi;
  let depth = 0;
  let mainLine = true;
  let name = '';
  let turn = '';
  let stones: string[] | undefined;

  function begin(firstMover: string): void {
    if (recorder.game) return;
    if (stones) beginFrom(recorder, stones.join(''), turn || firstMover);
    else recorder.begin();
  }

  function setUp(points: string, mark: string): void {
    const [from, to = from] = points.toLowerCase().split(':').map(toSquare);
    if (recorder.game || !/^([a-h][1-8]){2}$/.test(from + to)) recorder.fail('bad-position', `${name}[${points}]`);
    stones = SQUARES.map(([column, row], index) =>
      column >= from[0] && column <= to[0] && row >= from[1] && row <= to[1] ? mark : (stones?.[index] ?? '-'),
    );
  }

  function readProperty(value: string): void {
    // A GGF type with an "a" is played to lose.
    if (name === 'GM' ? !/^(2$|othello|reversi)/i.test(value) : name === 'TY' && /^s?\d[kr\d]*a/.test(value)) {
      recorder.fail('other-game', `${name}[${value}]`);
    } else if (name === 'SZ' || name === 'BO') {
      const size = parseInt(value);
      if (size !== 8 || /:[^8]/.test(value)) recorder.fail('board-size', `${size || value}`);
      if (name === 'BO') beginFromTag(recorder, value.slice(1));
    } else if (name === 'PL') turn = value;
    else if (/^A[BWE]$/.test(name)) setUp(value, name[1].replace('E', '-'));
    else if (name === 'B' || name === 'W') {
      begin(name);
      // GGF adds a score and a time after slashes.
      recorder.play(toSquare(value.split('/')[0].replace(/^(tt|-|)$/, '--')), name === 'B' ? 'black' : 'white');
    }
  }

  recorder.end();
  tokens.lastIndex = offset;
  for (let match; (match = tokens.exec(text));) {
    const [token, word, value, closer] = match;
    recorder.offset = match.index;
    if (token === '(') depth++;
    else if (token === ')') {
      // The first branch is the main line, so it ends with the first bracket to close.
      mainLine = false;
      if (--depth) continue;
      begin('B');
      recorder.end();
      return tokens.lastIndex;
    } else if (closer === '') recorder.fail('unclosed', '[');
    else if (!mainLine) continue;
    else if (word) name = word.toUpperCase();
    else if (closer) readProperty(value.trim());
    else recorder.failMove('bad-move', token);
  }
  recorder.offset = offset;
  return recorder.fail('unclosed', '(');
}
