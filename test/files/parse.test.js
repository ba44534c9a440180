import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { GameBuilder } from '../../src/files/builder.js';
import { refuseTooManyGames } from '../../src/files/count-games.js';
import { MAX_GAMES, MAX_FILE_LENGTH, MAX_NESTING } from '../../src/files/error.js';
import { FreeTextReader } from '../../src/files/free-text.js';
import { GameFileError, parseGames } from '../../src/files/index.js';
import { readWithFormats } from '../../src/files/read.js';
import { runToCompletion } from '../../src/runtime/slices.js';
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

test('keeps the event, place, date and result, and names that look like moves', () => {
  const details = {
    black: 'f3d6',
    white: 'Ben',
    event: 'Club night',
    place: 'Leeds',
    date: '2026.03.01',
    result: '1-0',
  };
  for (const text of [
    '[Event "Club night"][Site "Leeds"][Date "2026.03.01"][Black "f3d6"][White "Ben"] 1. f5 d6 2. c3 1-0',
    '(;GaMe[2]EVent[Club night]PlaCe[Leeds]DaTe[2026.03.01]PlayerBlack[f3d6]PlayerWhite[Ben]REsult[B+R];B[fe];W[df];B[cc])',
    'Tournament: Club night\nPlace: Leeds, Date: 2026.03.01\nBlack: f3d6\nWhite: Ben\n\nf5 d6 c3\nResult: 1-0',
    'f5d6c3\nEvent: Club night\nBlack: f3d6\nWhite: Ben\nSite: Leeds\nDate: 2026.03.01\nResult: 1-0',
    'event,place,date,black,white,result,moves\n,,,North,South,,\nClub night,Leeds,2026.03.01,f3d6,Ben,1-0,f5d6c3',
    JSON.stringify({ ...details, moves: 'f5d6c3' }),
  ]) {
    assert.deepEqual(parseGames(text), [{ start: Position.start, moves: ['f5', 'd6', 'c3'], ...details }], text);
  }
});

test('a field under a game is that game’s, though another follows at once', () => {
  const games = parseGames('Black: Ann\nf5 d6 c3\nResult: 1-0\nBlack: Cy\nDate: 2026\nf5 f6 e6');
  assert.deepEqual(
    games.map(({ black, result, date }) => [black, result, date]),
    [
      ['Ann', '1-0', undefined],
      ['Cy', undefined, '2026'],
    ],
  );
});

test('a result is kept only where the board does not show it', () => {
  const resultOf = (result) => parseGames(`[Result "${result}"] e6 f4 e3 f6 g5 d6 e7 f5 c5`)[0].result;
  assert.deepEqual(['64-0', '1-0', '0-1', 'Void'].map(resultOf), [undefined, undefined, '0-1', 'Void']);
});

test('a game marked XOT has eight random moves, unless only a name says so', () => {
  const texts = ['[Variant "XOT"] f5', '(;GM[2]EV[XOT cup];B[fe])', '{"type":"xot","moves":"f5"}', '[Black "XOT"] f5'];
  assert.deepEqual(
    texts.map((text) => parseGames(text)[0].randomMoves),
    [8, 8, 8, undefined],
  );
});

test('an archive’s games of another size or variant, or without moves, are skipped and counted', () => {
  for (const [good, ...odd] of [
    ['(;GM[Othello]TY[8]B[f5];)', '(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[D3];)', '(;TY[8a]B[f5];)', '(;GM[2])'],
    [
      '[Event "a"]\n1. f5 *',
      '[Event "b"]\n[Size "10"]\n\n1. j9 *',
      '[Event "c"]\n1. e4 e5\n2. Nf3 1-0',
      '[Event "d"]\n0-1',
    ],
    ['{"moves":"f5"}', '{"size":6,"moves":"e4"}', '{"gtype":"go9","moves":"i9"}', '{"moves":""}'],
  ]) {
    const games = parseGames([odd[0], good, odd[1], odd[2], good].join('\n'));
    assert.deepEqual([games.map(({ moves }) => moves), games.skipped], [[['f5'], ['f5']], 3], good);
    assert.throws(() => parseGames([...odd, good.replace('f5', 'a1')].join('\n')), { code: 'illegal-move', game: 4 });
  }
  assert.equal(parseGames('f5').skipped, 0);
});

test('a message names the place and the cause', () => {
  assert.throws(() => parseGames('Title\nf5 d6 a1'), { message: 'Game 1, move 3, line 2: "a1" is not a legal move' });
});

test('anything but text or bytes holds no game', () => {
  for (const value of [undefined, null, 5, {}]) assert.throws(() => parseGames(value), GameFileError);
});

test('a text or a file past the limit is refused', () => {
  assert.throws(() => parseGames('f5'.padEnd(MAX_FILE_LENGTH + 1)), { code: 'too-large' });
  assert.throws(() => parseGames(new Uint8Array(MAX_FILE_LENGTH + 1)), { code: 'too-large' });
});

test('one game too many is refused before any is read, and again by the reader', () => {
  const countFirst = (games) => runToCompletion(refuseTooManyGames('f5d6c3\n'.repeat(games)));
  assert.doesNotThrow(() => countFirst(MAX_GAMES));
  assert.throws(() => countFirst(MAX_GAMES + 1), { code: 'too-many' });

  const builder = new GameBuilder('f5d6c3');
  builder.games.length = MAX_GAMES;
  assert.throws(() => runToCompletion(readWithFormats(builder, [], new FreeTextReader(builder))), { code: 'too-many' });
});

test('too many games, and variations nested too deeply, are refused', () => {
  assert.throws(() => parseGames('f5d6c3\n'.repeat(MAX_GAMES + 1)), { code: 'too-many' });
  const nested = (depth) => `f5 ${'(e6 '.repeat(depth)}${')'.repeat(depth)}`;
  assert.equal(parseGames(nested(MAX_NESTING))[0].variations[1].length, MAX_NESTING);
  for (const text of [nested(MAX_NESTING + 1), '(;C[x]'.repeat(MAX_NESTING + 1)]) {
    assert.throws(() => parseGames(text), { code: 'too-deep' });
  }
});
