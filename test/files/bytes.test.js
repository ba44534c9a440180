import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { seededRandomInt } from '../../src/engine/random.js';
import { parseGames } from '../../src/files/index.js';
import { writeWthor } from './writers.js';

const readingOf = (bytes) => parseGames(bytes).map(({ black, moves }) => `${black} ${moves.join('')}`)[0];
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));

test('reads UTF-8, UTF-16 with a mark, and Latin-1', () => {
  const text = 'Black: Hélène\nf5d6';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const { buffer } = new TextEncoder().encode(text);
  const files = [buffer, Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16(), Buffer.from(text, 'latin1')];
  for (const file of files) assert.equal(readingOf(file), 'Hélène f5d6');
});

test('one accent in UTF-8 is read rightly, also among English prose and late in a file', () => {
  const prose = '{This is the first move of the game, and it is the one that most of the players have chosen.}';
  const file = Buffer.from(`[Black "Ann"] f5 ${prose} *\n`.repeat(300) + `[Black "Zoë"] f5 ${prose} *`);
  assert.equal(parseGames(file).at(-1).black, 'Zoë');
});

test('reads the curly quotes and long dashes of Windows’ encoding', () => {
  assert.equal(
    readingOf(joined('[Event "Club night"]\n[Black \x93Ann \x96 the Tiger\x94]\n1. f5 *')),
    'Ann – the Tiger f5',
  );
});

test('reads Shift-JIS', () => {
  // これはきのうのたいきょくのきふです, then 黒：山表 and Ｆ５. The second byte of 表 is a backslash.
  const title = Buffer.from('82b182ea82cd82ab82cc82a482cc82bd82a282ab82e582ad82cc82ab82d382c582b7', 'hex');
  const name = [0x8d, 0x95, 0x81, 0x46, 0x8e, 0x52, 0x95, 0x5c];
  assert.equal(readingOf(joined(title, '\n', name, '\n', [0x82, 0x65, 0x82, 0x54])), '山表 f5');
});

test('a WTHOR file that is cut off, for another board or against the rules is refused', () => {
  const file = writeWthor([{ moves: ['f5', 'd6'] }, { moves: ['f5', 'a1'] }]);
  assert.throws(() => parseGames(file), { message: 'Game 2, move 2: "a1" is not a legal move' });
  assert.throws(() => parseGames(file.subarray(0, 100)), { code: 'damaged', game: 2 });
  assert.throws(() => parseGames(file.with(12, 10)), { code: 'board-size' });
});

test('a picture or any other file of bytes holds no game', () => {
  const roll = seededRandomInt(1);
  const heads = [
    '',
    '\x89PNG\r\n\x1a\n\0\0\0\rIHDR',
    '\xff\xd8\xff\xe0\0\x10JFIF\0',
    'GIF89a',
    '%PDF-1.7\n',
    '\xff\xfe',
  ];
  for (let round = 0; round < 300; round++) {
    const noise = Array.from({ length: 100 + roll(3000) }, () => roll(256));
    assert.throws(() => parseGames(joined(heads[round % heads.length], noise, '\nf5d6\n')), { code: 'no-game' });
  }
  for (const file of [gzipSync('f5d6c3'), new Uint8Array(500), new Uint8Array(0)]) {
    assert.throws(() => parseGames(file), { code: 'no-game' });
  }
});
