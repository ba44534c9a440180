import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MAX_LENGTH } from '../../src/files/error.js';
import { formatGame, GameFileError, parseGames } from '../../src/files/index.js';
import { Position } from '../../src/engine/position.js';
import { pick, seededDice } from '../../src/engine/random.js';
import { MIDDLE, READINGS, REFUSALS } from './samples.js';

const FORMATS = ['transcript', 'pgn', 'ggf'];
const plain = ({ start, moves }) => [`${start}`, moves.join('')];

function randomGame(start, length, roll) {
  const moves = [];
  let end = start;
  while (end.turn && moves.length < length) {
    moves.push(pick(end.legalMoves(), roll));
    end = end.play(moves.at(-1));
  }
  return { start, moves, end };
}

/** The games of a text, which must be legal, or none if it is refused as documented. */
function readOrRefuse(text) {
  try {
    const games = parseGames(text);
    for (const { start, moves } of games) moves.reduce((position, move) => position.play(move), start);
    return games;
  } catch (error) {
    assert.ok(error instanceof GameFileError, `${JSON.stringify(text.slice(0, 300))}: ${error.stack}`);
    return [];
  }
}

test('what is formatted parses back, from any start', () => {
  const roll = seededDice(1);
  for (let round = 0; round < 300; round++) {
    const start = randomGame(Position.start, round % 2 ? roll(65) : 0, roll).end;
    const game = randomGame(start, pick([0, roll(60), 60], roll), roll);
    for (const format of FORMATS) {
      const text = formatGame(game, format);
      assert.deepEqual(parseGames(text).map(plain), [plain(game)], text);
      if (format !== 'transcript') assert.deepEqual(parseGames(text + text).map(plain), [game, game].map(plain), text);
    }
  }
});

test('writes each format as other programs read it', () => {
  const game = { start: Position.parse(MIDDLE), moves: ['d3', 'c4'] };
  assert.equal(formatGame({ start: Position.start, moves: ['f5', 'd6'] }, 'transcript'), 'f5d6');
  assert.ok(formatGame(game, 'pgn').endsWith(`[Result "*"]\n[FEN "${MIDDLE}"]\n\n1... d3 2. c4 *\n`));
  assert.match(formatGame(game, 'ggf'), /^\(;GM\[Othello\].*BO\[8 ([-*O]{8} ){8}O\]W\[D3\]B\[C4\];\)\n$/);
  assert.throws(() => formatGame(game, 'sgf'), /"sgf" is not a format/);
  assert.throws(() => formatGame({ ...game, moves: ['a1'] }, 'pgn'), /"a1" is not a legal move/);
});

test('a mistyped move is refused, wherever it stands', () => {
  const roll = seededDice(2);
  const layouts = [
    (moves) => moves.join(''),
    (moves) => `Title\n${moves.join(' ')}`,
    (moves) => moves.join('\n'),
    (moves) => moves.map((move, index) => (index % 2 ? `${move}\n` : `${index / 2 + 1}. ${move} `)).join(''),
  ];
  for (let round = 0; round < 1000; round++) {
    const { moves } = randomGame(Position.start, 3 + roll(12), roll);
    const place = roll(moves.length);
    const [column, row] = moves[place];
    moves[place] = pick([`${column}9`, `x${row}`, column + column, row + column, column + row + row, column], roll);
    const text = pick(layouts, roll)(moves);
    assert.throws(() => parseGames(text), GameFileError, text);
  }
});

test('damaged files are read legally or refused', () => {
  const roll = seededDice(3);
  const texts = [...Object.values(READINGS).flat(), ...REFUSALS.map(([text]) => text)];
  let read = 0;
  for (let round = 0; round < 5000; round++) {
    let text = pick(texts, roll);
    for (let cuts = 1 + roll(2); cuts--;) {
      const place = roll(text.length + 1);
      const patch = pick(
        [pick([...'()[]{};:"\\\n -.1a\0\u2028\ud800'], roll), pick(texts, roll).slice(roll(20), roll(90))],
        roll,
      );
      text = text.slice(0, place) + patch + text.slice(place + roll(4));
    }
    if (readOrRefuse(text).length) read++;
  }
  assert.ok(read > 500 && read < 4500, `${read} were read`);
});

// Work that grew with the square of the length would take minutes here.
test('long runs of one thing do not hang the reader', () => {
  for (const head of ['', 'f5 ', '(;GM[2]TY[', `${MIDDLE} `]) {
    for (const unit of [...' -1a([{;#\\', '(;', '[a "', 'a.', '1 ', '- ', 'f5', 'a;', '{\n}']) {
      for (const length of [9000, 100_000])
        assert.ok(readOrRefuse(`${head}${unit.repeat(length / unit.length)}!])`).length <= 1);
    }
  }
  assert.throws(() => parseGames('あ'.repeat(MAX_LENGTH)), GameFileError);
});
