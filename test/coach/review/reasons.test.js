import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findExceptions } from '../../../src/coach/review/exceptions.js';
import { explain } from '../../../src/coach/review/explanation.js';
import { regionOf, safePieces } from '../../../src/coach/review/features.js';
import { findReason, RULES } from '../../../src/coach/review/reasons.js';
import { REASON_TEXTS } from '../../../src/i18n/en/reasons.js';
import { translator } from '../../../src/i18n/translator.js';
import { drawn, forAll, played } from '../../engine/positions.js';
import { confirms } from './confirm.js';
import { EXCEPTIONS, linesOf, REASONS } from './examples.js';

const text = translator(REASON_TEXTS, () => ({ lang: 'en' }));
const inWords = (lines) => explain(text, (side) => side, lines, findReason(lines));
const swapped = ({ played: better, better: worse }) => ({ played: worse, better });

function finding(lines, reason) {
  const [{ before, square }] = lines.played;
  return { before, square, best: lines.better[0].square, lines, reason };
}

for (const code of Object.keys(RULES)) {
  test(`${code} is found, a plain replay confirms it, and neither holds of the lines swapped`, () => {
    const lines = linesOf(REASONS[code]);
    const reason = findReason(lines);
    assert.deepEqual(reason, { code, ...REASONS[code][3] });
    assert.ok(confirms(finding(lines, reason)));
    assert.ok(!confirms(finding(swapped(lines), reason)));
    assert.notDeepEqual(findReason(swapped(lines)), reason);

    const { fact, lesson } = inWords(lines);
    assert.match(fact, /\b[a-h][1-8]\b/);
    assert.doesNotMatch([fact, ...lesson].join(' '), /[{}]| [.,]| {2}/);
  });
}

test('the words name the moves, the sides and the figures of the lines', () => {
  const lines = linesOf(['--------------------XO----XXXOX----XOO----XOO------O------------ X', 'c8f6g3c5', 'e7f6c5c7']);
  assert.deepEqual(inWords(lines), {
    fact: 'After c8 f6, black has 8 moves to choose from, against 12 after e7 f6.',
    lesson: ['Whoever runs short of moves must soon play a bad one.'],
  });
});

test('an ending with no reason is told by its counts, and by why the corner is not taken', () => {
  const lines = linesOf(['XXXXXXX-XOOXXXX-XOOOXXXXXOOOXOXXXXOXOXOXXXOOXOXXXOOXXXOXOOOOOOOO O', 'h1h2', 'h2h1']);
  const { fact, lesson } = inWords(lines);
  const [worse, better] = [lines.played, lines.better].map((line) => line[1].after.count().white);
  assert.equal(better - worse, 6);
  assert.match(fact, new RegExp(`white ends with ${worse} after h1, and with ${better} after h2`));
  assert.deepEqual(lesson, ['h2 leaves the corner h1: here, taking it at once gains no more.']);
});

test('a best move that goes against a tip is explained by its line', () => {
  for (const [code, example] of Object.entries(EXCEPTIONS)) {
    assert.deepEqual(findExceptions(linesOf(example)), [{ code, ...example[3] }]);
    assert.doesNotMatch(inWords(linesOf(example)).lesson.at(-1), /[{}]| [.,]| {2}/);
  }
  assert.deepEqual(findExceptions(linesOf(REASONS['centre-left'])), []);
});

test('a safe piece is never flipped, however play goes on', () => {
  let seen = 0;
  function keeps(position, side, squares) {
    assert.ok(squares.every((square) => position.at(square) === side));
    for (const move of position.legalMoves()) keeps(position.play(move), side, squares);
  }
  forAll(played(3, 5), 15, (position) => {
    for (const side of ['black', 'white']) {
      seen += safePieces(position, side).length;
      keeps(position, side, safePieces(position, side));
    }
  });
  assert.ok(seen > 100);
});

test('safe pieces grow from a corner, and a region does not wrap round the board', () => {
  assert.deepEqual(safePieces(drawn(['XXXO-XX-', 'XX-O----']), 'black'), ['a1', 'b1', 'c1', 'a2', 'b2']);
  assert.deepEqual(regionOf(drawn(['XOOOOO--', '-OOOOO-O', 'OOOOOOOO']), 'h1'), ['g1', 'h1', 'g2']);
});
