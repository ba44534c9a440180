import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestMove, Position } from '../../src/engine/index.js';
import { FIGURES, HTML, numbersIn, squaresIn } from './book.js';

const DIAGRAMS = FIGURES.filter(({ id }) => !id.startsWith('exercise'));
const diagram = (name) => DIAGRAMS.find(({ id }) => id === name);

function showsTheStart({ position, caption }) {
  assert.equal(String(position), String(Position.start));
  assert.deepEqual(
    squaresIn(caption).map((square) => position.at(square)),
    ['black', 'black', 'white', 'white'],
  );
}

/** For each diagram, a check of what its caption claims. */
const CLAIMS = {
  'start-nook': showsTheStart,
  'start-arcade': showsTheStart,

  'lines-before'({ position, caption, star }) {
    const [move, ...ends] = squaresIn(caption);
    assert.deepEqual([move, position.turn], [star, 'black']);
    assert.deepEqual([move, ...ends], ['f3', 'd3', 'd5', 'f7']);
    for (const end of ends) assert.equal(position.at(end), 'black');
    assert.deepEqual(position.flips(move), ['e3', 'e4', 'f4', 'f5', 'f6']);
  },

  'lines-after'({ before, last, moves, caption }) {
    assert.equal(moves, diagram('lines-before').moves + diagram('lines-before').star);
    assert.deepEqual(squaresIn(caption), before.flips(last));
  },

  pass({ before, position, last, caption }) {
    assert.deepEqual(squaresIn(caption), [last]);
    assert.deepEqual([before.turn, position.turn], ['black', 'black']);
  },

  'wipe-out'({ position, moves, caption }) {
    const { black, white } = position.count();
    assert.deepEqual([position.turn, white], [null, 0]);
    assert.deepEqual(numbersIn(caption), [moves.length / 2, black, white]);
  },

  marks({ before, position, last, star, caption }) {
    assert.deepEqual([before.turn, position.turn], ['white', 'black']);
    assert.deepEqual(squaresIn(caption), [last, star]);
    assert.equal(bestMove(position), star);
  },

  'beside-before'({ before, last, caption }) {
    assert.deepEqual([before.turn, last], ['black', ...squaresIn(caption)]);
    assert.deepEqual(numbersIn(caption), [before.flips(last).length]);
    const opensCorner = (move) => before.play(move).legalMoves().includes('h8');
    assert.deepEqual(before.legalMoves().filter(opensCorner), [last]);
  },

  'beside-after'({ before, last, moves, caption }) {
    assert.equal(moves, `${diagram('beside-before').moves}h8`);
    assert.deepEqual([before.turn, ...squaresIn(caption)], ['white', 'g7', last]);
    assert.ok(before.flips(last).includes('g7'));
  },

  few({ position, caption }) {
    const { black, white } = position.count();
    const swapped = Position.parse(String(position).replace(/X$/, 'O'));
    assert.deepEqual([position.turn, swapped.turn], ['black', 'white']);
    assert.deepEqual(numbersIn(caption), [black, white, position.legalMoves().length, swapped.legalMoves().length]);
  },
};

test('every diagram has its claim checked', () => {
  assert.deepEqual(
    DIAGRAMS.map(({ id }) => id),
    Object.keys(CLAIMS),
  );
});

for (const figure of DIAGRAMS) test(`the ${figure.id} diagram shows what it says`, () => CLAIMS[figure.id](figure));

test('the first moves are the legal ones', () => {
  assert.deepEqual(squaresIn(/<p id="first-moves">.*?<\/p>/s.exec(HTML)[0]), Position.start.legalMoves());
});
