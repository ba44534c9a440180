import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MAX_LENGTH } from '../../src/files/error.js';
import { GameFileError, parseGames } from '../../src/files/index.js';
import { READINGS, REFUSALS, START } from './samples.js';

const readingOf = (text) =>
  parseGames(text)
    .map(({ start, moves }) => `${`${start}` === START ? '' : start} ${moves.join('')}`.trim())
    .join(' | ');

for (const [reading, texts] of Object.entries(READINGS)) {
  for (const text of texts) test(`reads ${JSON.stringify(text)}`, () => assert.equal(readingOf(text), reading));
}

for (const [text, code, value, game, line, move] of REFUSALS) {
  test(`refuses ${JSON.stringify(text)}`, () => {
    assert.throws(() => parseGames(text), { name: 'GameFileError', code, value, game, line, move });
  });
}

test('a message names the place and the cause', () => {
  assert.throws(() => parseGames('Title\nf5 d6 a1'), { message: 'Game 1, move 3, line 2: "a1" is not a legal move' });
});

test('anything but text or bytes holds no game', () => {
  for (const value of [undefined, null, 5, {}]) assert.throws(() => parseGames(value), GameFileError);
});

test('a text or a file past the limit is refused', () => {
  assert.throws(() => parseGames('f5'.padEnd(MAX_LENGTH + 1)), { code: 'too-large' });
  assert.throws(() => parseGames(new Uint8Array(MAX_LENGTH + 1)), { code: 'too-large' });
});
