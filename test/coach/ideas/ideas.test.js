import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emptyRegionAround, safePieces } from '../../../src/coach/ideas/board.js';
import { explainHint } from '../../../src/coach/ideas/hint-note.js';
import {
  explainMistake,
  firstMatchingReason,
  IDEAS,
  REASON_CODES,
  ruleOfReason,
} from '../../../src/coach/ideas/index.js';
import { ENDGAME_EMPTIES } from '../../../src/coach/ideas/lines.js';
import { Position } from '../../../src/engine/index.js';
import { countEmpties } from '../../../src/engine/position.js';
import { playMoves } from '../../../src/engine/replay.js';
import { IDEA_TEXTS } from '../../../src/i18n/en/ideas.js';
import { createTranslator } from '../../../src/i18n/translator.js';
import { drawn, forAll, played } from '../../engine/positions.js';
import { confirm } from './confirm.js';
import { comparisonOf, EXAMPLES } from './examples.js';

const text = createTranslator(IDEA_TEXTS, () => ({ lang: 'en' }));
const hintAt = (position, square) => explainHint(String(position), square, () => text);
const inWords = (reason) => explainMistake(reason, text, { side: 'Ruby', other: 'Sapphire' });

/** A move, and then always the first legal one. */
function lineFrom(position, move) {
  const moves = [move];
  const length = countEmpties(position) <= ENDGAME_EMPTIES ? Infinity : 6;
  for (let next = position.play(move); next.turn && moves.length < length; next = next.play(moves.at(-1)))
    moves.push(next.legalMoves()[0]);
  return playMoves(position, moves);
}

test('every rule of every idea has its place in the order of reasons', () => {
  assert.deepEqual(
    REASON_CODES.toSorted(),
    Object.values(IDEAS)
      .flatMap(({ rules }) => Object.keys(rules))
      .sort(),
  );
});

for (const code of REASON_CODES) {
  test(`${code} is found and confirmed on the board, and neither holds of the moves swapped`, () => {
    const reason = firstMatchingReason(comparisonOf(EXAMPLES[code]));
    const swapped = { code, played: reason.better, better: reason.played };
    assert.equal(reason.code, code);
    confirm(reason, inWords(reason));
    assert.ok(!ruleOfReason(code).holds(swapped));
    assert.throws(() => confirm(swapped, inWords(reason)));
    assert.doesNotMatch(JSON.stringify(inWords(reason), ['title', 'played', 'better', 'sentence', 'unit']), /\{\w+\}/);
  });
}

test('whatever two moves are compared, all that is said and drawn is true of the board', () => {
  const seen = new Set();
  forAll(played(3, 50), 40, (position) => {
    const lines = position.legalMoves().map((move) => lineFrom(position, move));
    for (const [index, better] of lines.slice(1).entries()) {
      for (const code of REASON_CODES) {
        const reason = { code, played: lines[index], better };
        if (!ruleOfReason(code).holds(reason)) continue;
        seen.add(code);
        confirm(reason, inWords(reason));
      }
    }
  });
  assert.ok(seen.size >= 8, [...seen].join());
});

test('the check notices a wrong figure, count or mark', () => {
  const reason = firstMatchingReason(comparisonOf(EXAMPLES['moves-given']));
  const { played: panel, ...rest } = inWords(reason);
  const faults = [{ figure: 99 }, { marks: panel.marks.slice(1) }, { sentence: panel.sentence.replace(/\b\d+/, '99') }];
  for (const fault of faults) assert.throws(() => confirm(reason, { ...rest, played: { ...panel, ...fault } }));
});

test('a move that takes another corner has not missed one', () => {
  const position = drawn(['-OXXXXO-', '-O------', '--O-----', '---X----']);
  const [took, other, neither] = ['a1', 'h1', 'a3'].map((move) => playMoves(position, [move]));
  assert.ok(!ruleOfReason('corner-missed').holds({ played: took, better: other }));
  assert.ok(ruleOfReason('corner-missed').holds({ played: neither, better: other }));
});

test('a hint names an idea only where it sets the move apart', () => {
  const hintFor = (code) => {
    const [{ before, square }] = comparisonOf(EXAMPLES[code]).better;
    return hintAt(before, square);
  };
  assert.equal(hintFor('corner-missed'), 'It takes a corner.');
  assert.equal(hintAt(Position.start, 'f5'), undefined);
  forAll(played(3, 50), 40, (position) => {
    for (const move of position.legalMoves()) {
      const next = position.play(move);
      const offersCorner = next.turn !== position.turn && next.legalMoves().some((reply) => /[ah][18]/.test(reply));
      if (offersCorner) assert.notEqual(hintAt(position, move), 'It offers no corner.');
    }
  });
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
  assert.deepEqual(emptyRegionAround(drawn(['XOOOOO--', '-OOOOO-O', 'OOOOOOOO']), 'h1'), ['g1', 'h1', 'g2']);
});
