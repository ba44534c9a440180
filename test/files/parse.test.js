import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { MAX_LENGTH } from '../../src/files/error.js';
import { GameFileError, parseGames } from '../../src/files/index.js';
import { readArticle } from '../../src/files/read-article.js';
import { MIDDLE, READINGS, REFUSALS, START } from './samples.js';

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

const detailsOf = (source) => parseGames(source).map(({ black, white, comments }) => [black, white, comments]);

test('keeps names and comments where a file has them', () => {
  const comments = { 0: 'Round one', 3: 'The Tiger. A ] too' };
  for (const text of [
    '[Black "Ann"]\n[White "Ben"]\n{Round one} 1. f5 d6 2. c3 {The\nTiger. [%clk 1]} ; A ] too\nd3 *',
    '(;GM[2]C[Round one]PB[Ann]PW[Ben];B[fe];W[df];C[The Tiger. A \\] too]B[cc];W[dc])',
    'Schwarz: Ann, Weiß: Ben\n{Round one}\nf5 d6 c3 {The Tiger.}\n{A ] too}\nd3',
  ]) {
    assert.deepEqual(detailsOf(text), [['Ann', 'Ben', comments]], text);
  }
  assert.deepEqual(Object.keys(parseGames('[Black "?"] 1. f5 {}')[0]), ['start', 'moves']);
  assert.deepEqual(Object.keys(parseGames('f5\nBlack: 4\nWhite: 1')[0]), ['start', 'moves']);
});

test('the reader for articles takes one game as text, and refuses what it would have to guess', () => {
  const [game] = readArticle('[Black “Ann”] [White “Ben”] 1. f5 d6 2. c3 {The Tiger begins.} d3');
  assert.deepEqual([game.black, game.white, game.comments], ['Ann', 'Ben', { 3: 'The Tiger begins.' }]);
  for (const text of [
    'Round 2\n1. f5 d6\n\n2. c3\nThe usual line is d3 c4',
    'F5D6C3',
    '(;GM[2];B[fe];W[df];B[cc])\n',
  ]) {
    assert.deepEqual(readArticle(text), [{ start: Position.start, moves: ['f5', 'd6', 'c3'] }], text);
  }
  assert.deepEqual(readArticle(`${MIDDLE} d3`)[0].moves, ['d3']);
  assert.throws(() => readArticle('f5 d6\ncee d3'), { code: 'bad-move', value: 'cee', line: 2 });
});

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
