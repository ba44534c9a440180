import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeBoardTopic, describeMoveEffect } from '../../../src/elements/board/reports.js';
import { cellAriaLabel } from '../../../src/elements/board/speech.js';
import { describeTopic, legalMovesHeading } from '../../../src/elements/words/answers.js';
import { ENGLISH } from '../../../src/elements/words/texts.js';
import { SQUARES } from '../../../src/engine/notation.js';
import { Position } from '../../../src/engine/position.js';
import { pickRandom, seededRandomInt } from '../../../src/engine/random.js';
import { replayTranscript } from '../../../src/engine/replay.js';
import { createTranslator } from '../../../src/i18n/translator.js';
import { after, anyText, forAll } from '../../engine/positions.js';
import * as rules from '../../support/array-rules.js';
import { GAMES } from '../../support/games.js';
import { parseOverview, parseRuns, parseSquares } from '../../support/listener.js';

const textWith = (messages) => createTranslator(ENGLISH, () => ({ lang: 'en', messages }));
const text = textWith();

const stateOf = (position, context = {}) => ({
  position,
  context,
  edition: 'nook',
  legal: position.legalMoves(),
  marks: [],
});
const stateAfter = (transcript, context) =>
  stateOf(after(transcript), { moves: replayTranscript(transcript), ...context });
const tell = (state, topic, square = 'a1') => describeBoardTopic(text, state, topic, square);
const countWords = (words) => words.split(' ').length;

const LISTENERS = [
  { you: 'black', sides: { yours: 1, theirs: -1 } },
  { you: 'white', sides: { yours: -1, theirs: 1 } },
  { you: null, sides: { Ruby: 1, Sapphire: -1 } },
];

/** Every position of a game of random moves. */
function game(seed) {
  const dice = seededRandomInt(seed);
  const positions = [Position.start];
  for (let position = Position.start; position.turn; positions.push(position)) {
    position = position.play(pickRandom(position.legalMoves(), dice));
  }
  return positions;
}

const games = Array.from({ length: 60 }, (_, seed) => game(seed));

test('the overview alone rebuilds the board, at every stage and from every seat', () => {
  games.forEach((positions, seed) => {
    const { you, sides } = LISTENERS[seed % LISTENERS.length];
    for (const position of positions) {
      const words = tell(stateOf(position, { you }), 'overview');
      assert.deepEqual(parseOverview(words, sides), rules.read(String(position)).cells, words);
    }
  });
});

test('the overview takes at most 30 words at the opening, and 130 on average for a full board', (context) => {
  const lengthOf = (position) => countWords(tell(stateOf(position, { you: 'black' }), 'overview'));
  const full = games
    .map((positions) => positions.at(-1))
    .filter((position) => !String(position).slice(0, 64).includes('-'));
  const mean = full.reduce((sum, position) => sum + lengthOf(position), 0) / full.length;
  context.diagnostic(`opening ${lengthOf(Position.start)}, mean of ${full.length} full boards ${mean.toFixed(1)}`);
  assert.ok(full.length > 50);
  assert.ok(lengthOf(Position.start) <= 30);
  assert.ok(mean <= 130);
});

test('lines are read in runs', () => {
  const state = stateAfter('f5f4', { you: 'white' });
  assert.deepEqual(
    [tell(state, 'row'), tell(state, 'row', 'h4'), tell(state, 'column', 'f1'), tell(state, 'column')],
    ['Row 1 empty.', 'Row 4: d to f yours.', 'Column f: 4 yours, 5 theirs.', 'Column a empty.'],
  );
  assert.equal(tell(state, 'diagonals', 'e3'), 'Diagonal c1 to h6: f4 yours. Diagonal a7 to g1: d4 yours.');
  assert.equal(tell(stateAfter(''), 'diagonals', 'a8'), 'Diagonal a8 to h1: d5 and e4 Ruby.');
});

test('the row, the column and the diagonals through any square tell just what is on them', () => {
  const { you, sides } = LISTENERS[1];
  const [x, y] = [(index) => index % 8, (index) => index >> 3];
  forAll(anyText, 12, (written) => {
    const state = stateOf(Position.parse(written), { you });
    const { cells } = rules.read(written);
    SQUARES.forEach((square, here) => {
      const along = (measure) => [...cells.keys()].filter((index) => measure(index) === measure(here));
      const check = (words, line, nameOf) => {
        const heard = parseRuns(/: (.+)\.$/.exec(words)?.[1], line.map(nameOf), sides);
        assert.deepEqual(
          heard,
          line.map((index) => cells[index]),
          words,
        );
      };
      check(tell(state, 'row', square), along(y), (index) => SQUARES[index][0]);
      check(tell(state, 'column', square), along(x), (index) => SQUARES[index][1]);
      const lines = [along((index) => x(index) - y(index)), along((index) => x(index) + y(index)).reverse()];
      const diagonals = lines.filter((line) => line.length > 1);
      const sentences = tell(state, 'diagonals', square).split(/(?<=\.) /);
      assert.equal(sentences.length, diagonals.length);
      diagonals.forEach((line, which) => check(sentences[which], line, rules.nameOf));
    });
  });
});

test('a square tells what a move there would flip, by the rules', () => {
  for (const position of games[0].slice(0, -1)) {
    const { cells, side } = rules.read(String(position));
    SQUARES.forEach((square, index) => {
      const words = tell(stateOf(position), 'whatIf', square);
      const flipped = rules.flips(cells, side, index).map(rules.nameOf);
      assert.deepEqual(parseSquares(words).sort(), [square, ...flipped].sort(), words);
      assert.equal(words.includes('corner'), flipped.length > 0 && [0, 7, 56, 63].includes(index), words);
    });
  }
});

test('a square says why no move can be made there', () => {
  const state = stateAfter('', { you: 'black' });
  assert.deepEqual(
    [tell(state, 'whatIf', 'd4'), tell(state, 'whatIf', 'a1'), tell({ ...state, legal: [] }, 'whatIf', 'd3')],
    ['d4, theirs', 'a1 flips nothing.', 'No move to play now.'],
  );
});

test('the last move tells who, what it flipped, a corner and a pass', () => {
  const names = { white: 'Computer' };
  assert.deepEqual(
    ['', 'f5', 'f5f4', 'c4c3c2b2e6d2a1'].map((moves) => tell(stateAfter(moves, { you: 'black', names }), 'last')),
    [
      'No last move.',
      'You played f5, flipping e5.',
      'Computer played f4, flipping e4.',
      'You played a1, flipping b2, c3, d4. Corner taken.',
    ],
  );
  assert.match(
    describeTopic(text, stateAfter(GAMES.A, { you: 'black' }), 'last'),
    /^Sapphire played f8, .*\. You passed\.$/,
  );
  assert.match(
    describeTopic(text, stateAfter(GAMES.A, { you: 'white' }), 'last'),
    /^You played f8, .*\. Ruby passed\.$/,
  );
});

test('the moves so far and the score name the players, from any starting position', () => {
  const state = stateAfter('f5d6c3', { moves: replayTranscript('d6c3', String(after('f5'))), names: { black: 'Ann' } });
  assert.equal(describeTopic(text, state, 'history'), 'Moves so far: Sapphire d6, Ann c3.');
  assert.equal(tell(state, 'score'), 'Ann 5, Sapphire 2. Sapphire’s turn. Legal moves: d3, f3, f4, g5.');
  assert.equal(legalMovesHeading(text, state), '4 moves for Sapphire');
  assert.equal(legalMovesHeading(text, stateAfter(GAMES.D)), 'Ruby 13, Sapphire 0. Neither side can move.');
});

test('a move on offer comes with its marks', () => {
  const state = { ...stateAfter(''), hint: 'd3', marks: [{ square: 'd3', shape: 'label', name: 'plus 2' }] };
  assert.equal(describeMoveEffect(text, state, 'd3'), 'flips d4, hint, plus 2');
});

test('a host’s translation is not displaced by English that it lacks', () => {
  const polish = textWith({
    ruby: 'Rubin',
    cellEmpty: '{square}, puste',
    boardRow: 'Rząd {row}: {cells}.',
    boardLastMove: '{side} gra {square}, odwraca {flipped}.',
  });
  const state = stateAfter('f5', { you: 'black' });
  assert.equal(cellAriaLabel(polish, state, 'f5'), 'f5, Rubin');
  assert.equal(describeBoardTopic(polish, state, 'last', 'a1'), 'Rubin gra f5, odwraca e5.');
  assert.match(describeBoardTopic(polish, state, 'row', 'a1'), /^Rząd 1: a1, puste; b1, puste;/);
});
