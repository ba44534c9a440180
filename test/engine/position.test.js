import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Position } from '../../src/engine/index.js';
import { SQUARES } from '../../src/engine/notation.js';
import * as plain from '../support/array-rules.js';
import { GAMES } from '../support/games.js';
import { after, anyText, drawn, forAll } from './positions.js';

const START = '---------------------------OX------XO--------------------------- X';
const SIDES = ['white', null, 'black'];

describe('Position', () => {
  it('starts with four pieces and black to move', () => {
    assert.equal(String(Position.start), START);
    assert.deepEqual(Position.start.legalMoves(), ['d3', 'c4', 'f5', 'e6']);
  });

  it('agrees with the rules stated on an array', () => {
    forAll(anyText, 1000, (text) => {
      const position = Position.parse(text);
      const { cells, side: asked } = plain.read(text);
      const side = plain.mover(cells, asked);
      assert.equal(String(position), plain.write(cells, side));
      assert.equal(position.turn, SIDES[side + 1]);
      assert.deepEqual(position.count(), {
        black: cells.filter((cell) => cell === 1).length,
        white: cells.filter((cell) => cell === -1).length,
      });
      assert.deepEqual(position.legalMoves(), plain.moves(cells, side || 1).map(plain.nameOf));
      for (const [index, square] of SQUARES.entries()) {
        const flips = plain.flips(cells, side || 1, index).sort((a, b) => a - b);
        assert.equal(position.at(square), SIDES[cells[index] + 1]);
        assert.deepEqual(position.flips(square), flips.map(plain.nameOf));
        if (!flips.length) continue;
        const next = plain.play(cells, side, index);
        assert.equal(String(position.play(square)), plain.write(next, plain.mover(next, -side)));
      }
    });
  });

  it('never wraps a line round an edge', () => {
    assert.equal(drawn(['-------X', 'O-------']).turn, null);
    assert.equal(drawn(['-------X', '--------', 'O-------']).turn, null);
  });

  it('cannot be changed', () => {
    Position.start.play('f5');
    Position.start.legalMoves().pop();
    assert.throws(() => (Position.start.turn = 'white'), TypeError);
    assert.equal(String(Position.start), START);
    assert.equal(Position.start.legalMoves().length, 4);
  });

  for (const [game, black, white, turn] of [
    ['A', 17, 3, 'white'],
    ['B', 15, 14, 'white'],
    ['C', 19, 1, 'black'],
    ['D', 13, 0, null],
    ['E', 0, 14, null],
    ['F', 33, 28, null],
    ['G', 30, 33, null],
  ]) {
    it(`reaches ${black}-${white} in game ${game}, with ${turn ?? 'nobody'} to move`, () => {
      const position = after(GAMES[game]);
      assert.deepEqual([position.count(), position.turn], [{ black, white }, turn]);
      assert.equal(String(Position.parse(String(position))), String(position));
    });
  }

  it('names an illegal move and the legal ones', () => {
    assert.throws(() => Position.start.play('a1'), /"a1" is not a legal move: black can play d3, c4, f5, e6/);
    assert.throws(() => Position.start.play('d4'), /"d4" is not a legal move/);
    assert.throws(() => after(GAMES.D).play('a1'), /the game is over/);
  });

  it('refuses what is not a square', () => {
    for (const method of ['at', 'flips', 'play']) {
      assert.throws(() => Position.start[method]('i9'), /"i9" is not a square: use a1 to h8/);
      assert.throws(() => Position.start[method](), /undefined is not a square/);
    }
  });

  it('refuses what is not a position string, saying what one is', () => {
    const overTooSoon = START.replace(/X$/, '-');
    for (const text of ['', START.slice(1), `${START}\n`, START.toLowerCase(), overTooSoon, null, 7, [START]]) {
      assert.throws(() => Position.parse(text), {
        name: 'RangeError',
        message: /not a position: use 64 of X, O and -/,
      });
    }
    assert.throws(() => Position.parse('chess'), /"chess"/);
    assert.throws(() => Position.parse('X'.repeat(1e6)), /"X{80}…"/);
  });
});
