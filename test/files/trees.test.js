import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { pickRandom, seededRandomInt } from '../../src/engine/random.js';
import { formatGame, GameFileError, parseGames } from '../../src/files/index.js';
import { parseArticleGame } from '../../src/files/read-article.js';
import { countMoves, randomTree } from './trees.js';

const SCALE = Number(process.env.FILES_SCALE ?? 1);
const plain = (game) => ({ ...game, start: String(game.start) });

const TIGER = {
  start: String(Position.start),
  moves: ['f5', 'd6', 'c3'],
  annotations: { 3: '!' },
  comments: { 3: 'The Tiger.' },
  marks: {
    3: [
      { shape: 'ring', square: 'b2' },
      { shape: 'arrow', square: 'c3', to: 'a1' },
    ],
  },
  variations: {
    2: [
      { moves: ['f6', 'e6', 'f4'], variations: { 3: [{ moves: ['d6'], annotations: { 1: '?' } }] } },
      { moves: ['f4'], comments: { 1: 'Rare.' } },
    ],
  },
};

test('reads the same tree from PGN, SGF and a typed game', () => {
  const moves = '1. f5 d6 (1... f6 2. e6 f4 (2... d6?)) (1... f4 {Rare.}) 2. c3! {[%csl Gb2][%cal Gc3a1] The Tiger.}';
  for (const text of [
    moves,
    `[Event "?"]\n\n${moves.replace('c3!', 'c3 $1').replaceAll(' (', '\n(')} *`,
    'f5 d6 (f6 (f4 {Rare.}) e6 f4 (d6 ?))\nc3!\n{[%csl b2] The Tiger. [%cal c3-a1] [%clk 0:05]}',
    '(;GM[2];B[fe](;W[df];CR[bb]B[cc]TE[1]AR[cc:aa]C[The Tiger.])(;W[ff];B[ef](;W[fd])(;BM[1]W[df]))(;W[fd]C[Rare.]))',
  ]) {
    assert.deepEqual(parseGames(text).map(plain), [TIGER], text);
    assert.deepEqual(plain(parseArticleGame(text)), TIGER, text);
  }
});

test('words in round brackets are a comment if they name a square, and otherwise skipped', () => {
  const [game] = parseGames('f5 (1500) d6 (better was f6) c3 (c5 is another way)');
  assert.deepEqual([game.variations, game.comments], [undefined, { 2: '(better was f6)', 3: '(c5 is another way)' }]);
});

test('a stray number on their line does not drop variations', () => {
  for (const head of ['', '[Event "?"]\n'])
    assert.deepEqual(parseGames(`${head}f5\n(e6) 1252`)[0].variations, { 1: [{ moves: ['e6'] }] });
});

test('trees with comments, marks and awkward names are read back as they were written', () => {
  const roll = seededRandomInt(6);
  for (let round = 0; round < 100 * SCALE; round++) {
    const games = [randomTree(1 + roll(20), roll), randomTree(1 + roll(20), roll)];
    for (const format of ['pgn', 'sgf']) {
      const [first, second] = games.map((game) => formatGame(game, format));
      assert.deepEqual(parseGames(Buffer.from(first + second)).map(plain), games.map(plain), first + second);
      assert.deepEqual(plain(parseArticleGame(first)), plain(games[0]), first);
    }
    const mainLine = Object.entries(plain(games[0])).filter(([name]) => !/comments|marks|tions$/.test(name));
    assert.deepEqual(parseGames(formatGame(games[0], 'ggf')).map(plain), [Object.fromEntries(mainLine)]);
  }
});

/** How many moves a text still has by the grammar of its format, counted without our readers. */
const WRITTEN_MOVES = {
  pgn: (text) =>
    text
      .replace(/^\[.*|^.*"\]$|\{[^}]*\}/gm, ' ')
      // PGN's own comments to the end of the line.
      .replace(/(;|%|#|\/\/).*/g, '')
      .match(/(?<![a-z\d])[a-h][1-8](?![a-z\d])/gi)?.length ?? 0,
  sgf: (text) => [...text.matchAll(/([A-Za-z]*)\s*\[((?:\\[^]|[^\]\\])*)\]/g)].filter(isMoveProperty).length,
};
const isMoveProperty = ([, name, value]) => /^[BW]$/.test(name) && /^[a-h][1-8]$/i.test(value);
WRITTEN_MOVES.ggf = WRITTEN_MOVES.sgf;

test('a text damaged by one character is refused, or every move still written in it is read', () => {
  const roll = seededRandomInt(7);
  const seen = { read: 0, refused: 0 };
  for (let round = 0; round < 60 * SCALE; round++) {
    const format = pickRandom(['pgn', 'pgn', 'sgf', 'ggf'], roll);
    const text = formatGame(randomTree(2 + roll(10), roll), format);
    for (let trial = 0; trial < 40; trial++) {
      const at = roll(text.length);
      const patch = pickRandom(['', pickRandom([...'()[]{};:"\\\n -.1a*?$%'], roll)], roll);
      const damaged = text.slice(0, at) + patch + text.slice(at + (patch ? roll(2) : 1));
      for (const read of [parseGames, (each) => [parseArticleGame(each)]]) {
        let games;
        try {
          games = read(damaged);
        } catch (error) {
          assert.ok(error instanceof GameFileError, `${damaged}\n${error.stack}`);
          seen.refused++;
          continue;
        }
        seen.read++;
        const count = games.reduce((sum, game) => sum + countMoves(game), 0);
        assert.ok(count >= WRITTEN_MOVES[format](damaged), `${count} moves, damaged at ${at}:\n${damaged}`);
      }
    }
  }
  assert.ok(seen.read > 500 * SCALE && seen.refused > 500 * SCALE, JSON.stringify(seen));
});
