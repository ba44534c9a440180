import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOARD_ATTRIBUTE_VALIDATORS } from '../../../src/elements/board/attributes.js';
import { appendAuthorMarks, describeMarks } from '../../../src/elements/board/mark-words.js';
import { groupMarkedRegions, regionOutline } from '../../../src/elements/board/regions.js';
import { ENGLISH } from '../../../src/elements/board/texts.js';
import { Position } from '../../../src/engine/position.js';
import { createTranslator } from '../../../src/i18n/translator.js';

const text = createTranslator(ENGLISH, () => ({ lang: 'en' }));
const START = String(Position.start);
const marked = (shape, squares) => squares.split(' ').map((square) => ({ shape, square }));

test('a position is read in either case, with any spacing, and with an editor’s dashes', () => {
  const rows = START.match(/.{8}|X$/g);
  for (const given of [
    rows.join('\n  ').toLowerCase(),
    [...START].join(' '),
    rows.join(''),
    START.replaceAll('---', '—'),
  ]) {
    assert.equal(String(BOARD_ATTRIBUTE_VALIDATORS.position.read(given)), START, given);
  }
});

test('marks and arrows are read in either case, with any spacing', () => {
  const read = (name, given) => describeMarks(text, BOARD_ATTRIBUTE_VALIDATORS[name].read(given));
  assert.equal(read('marks', ' B2 : x,\nG7, h8 a1:,'), 'b2, marked x. g7 and h8, ringed. a1, marked ,.');
  assert.equal(
    read('arrows', 'C3 - a1, h4–h8 d4->e5 b1b2'),
    'c3, arrow to a1. h4, arrow to h8. d4, arrow to e5. b1, arrow to b2.',
  );
});

test('a mistake is named with its place', () => {
  for (const [name, given, message] of [
    ['position', START.replace('O', '0'), 'The position has "0" on d4. Use X, O or -.'],
    ['position', START.slice(1), 'The position needs 64 squares, and has 63.'],
    ['position', `-${START}`, 'The position needs 64 squares, and has 65.'],
    ['position', START.slice(0, 64), 'The position must end with the side to move, X or O.'],
    ['position', START.replace(/X$/, 'B'), 'The position must end with the side to move, X or O.'],
    ['marks', 'g7 b9:X', /^"b9:X" in marks/],
    ['arrows', 'c3-a1 h4', /^"h4" in arrows/],
    ['arrows', 'c3-c3', /^"c3-c3" in arrows/],
    ['lastMove', 'i9', /^"i9" in last-move/],
  ]) {
    assert.throws(() => BOARD_ATTRIBUTE_VALIDATORS[name].read(given), { message }, given);
  }
});

test('every teaching mark is said, on its square and in the report', () => {
  const marks = [
    ...marked('reply', 'd1 e1'),
    ...marked('exposed', 'c4'),
    ...marked('region', 'h7 g1 g8 h1 f7'),
    { shape: 'arrow', square: 'c4', to: 'd1' },
  ];
  assert.equal(
    describeMarks(text, marks),
    'd1 and e1, opponent’s reply. c4, exposed. h7, g8 and f7, odd region of 3. g1 and h1, even region of 2. c4, arrow to d1.',
  );
  assert.deepEqual(
    ['d1', 'h1', 'a1'].map((square) => appendAuthorMarks(text, square, square, marks)),
    ['d1, opponent’s reply, arrow from c4', 'h1, even region of 2', 'a1'],
  );
});

test('a region’s outline has a loop for each part and each hole, with a curve at each corner', () => {
  for (const [squares, loops, corners] of [
    ['a1 b1', 1, 4],
    ['h7 g8 h8', 1, 6],
    ['a1 b2', 2, 8],
    ['a1 b1 c1 a2 c2 a3 b3 c3', 2, 8],
  ]) {
    const [region, ...others] = groupMarkedRegions(marked('region', squares));
    const { path } = regionOutline(region);
    assert.deepEqual([others, path.match(/M/g).length, path.match(/Q/g).length], [[], loops, corners], squares);
  }
});
