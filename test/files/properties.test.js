import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { pickRandom, seededRandomInt } from '../../src/engine/random.js';
import { MAX_FILE_LENGTH } from '../../src/files/error.js';
import { formatGame, GameFileError, parseGames } from '../../src/files/index.js';
import { MIDDLE, READINGS, REFUSALS } from './samples.js';
import { NAMED_FORMS, NAMELESS_FORMS, randomGame } from './writers.js';

const FORMATS = ['transcript', 'pgn', 'ggf', 'sgf'];
/** `FILES_SCALE=50` makes a longer search for faults. */
const SCALE = Number(process.env.FILES_SCALE ?? 1);
const plain = ({ start, moves }) => [`${start}`, moves.join('')];

const NAMES = ['Ann', 'blue1990', 'Zoë d’Arc', 'Al', '山田', 'Lee, Jo "Ace"', 'White', 'c4t_lover'];

/** The games of a text, which must be legal, or none if it is refused as documented. */
function readOrRefuse(text) {
  try {
    const games = parseGames(text);
    for (const { start, moves } of games) moves.reduce((position, move) => position.play(move), start);
    return games;
  } catch (error) {
    assert.ok(error instanceof GameFileError, `${JSON.stringify(text.slice(0, 300))}: ${error.stack}`);
    assert.doesNotMatch(error.message, /[\p{Cc}\p{Cs}\ufffd]/u);
    return [];
  }
}

test('what is formatted parses back, from any start', () => {
  const roll = seededRandomInt(1);
  for (let round = 0; round < 100; round++) {
    const start = randomGame(Position.start, round % 2 ? roll(65) : 0, roll).end;
    const game = randomGame(start, pickRandom([0, roll(60), 60], roll), roll);
    for (const format of FORMATS) {
      const text = formatGame(game, format);
      assert.deepEqual(parseGames(text).map(plain), [plain(game)], text);
      if (format !== 'transcript') assert.deepEqual(parseGames(text + text).map(plain), [game, game].map(plain), text);
    }
  }
});

for (const [form, write] of Object.entries({ ...NAMED_FORMS, ...NAMELESS_FORMS })) {
  test(`random games written as ${form} are read back`, () => {
    const roll = seededRandomInt(4);
    for (let round = 0; round < (form === 'typed' ? 200 : 15) * SCALE; round++) {
      const games = Array.from({ length: 1 + roll(3) }, () => ({
        ...randomGame(Position.start, pickRandom([5 + roll(10), roll(50) + 10, 60], roll), roll),
        ...(form in NAMED_FORMS && { black: pickRandom(NAMES, roll), white: pickRandom(NAMES, roll) }),
      }));
      const file = write(games, roll);
      const named = (game) => [...plain(game), game.black, game.white];
      assert.deepEqual(readOrRefuse(file).map(named), games.map(named), `${file}`);
    }
  });
}

test('PGN has round brackets for the curly ones in a comment', () => {
  const game = { start: Position.start, moves: ['f5', 'd6'], comments: { 1: 'a} e6 {b' } };
  assert.deepEqual(parseGames(formatGame(game, 'pgn'))[0].comments, { 1: 'a) e6 (b' });
});

test('a result that the board does not show is written in every format that has one', () => {
  for (const result of ['1-0', '0-1', '1/2-1/2', '20-44']) {
    for (const format of FORMATS.slice(1)) {
      assert.equal(parseGames(formatGame({ start: Position.start, moves: ['f5'], result }, format))[0].result, result);
    }
  }
});

test("GGF's result gives the empty squares to the winner", () => {
  const resultOf = (board) =>
    /RE\[(.*?)]/.exec(formatGame({ start: Position.parse(`${board} -`), moves: [] }, 'ggf'))[1];
  const boards = ['XXX', 'O', 'XX--O', 'X--O'].map((pieces) => pieces.padEnd(64, '-'));
  assert.deepEqual(boards.map(resultOf), ['+64', '-64', '+62', '+0']);
});

test('writes each format as other programs read it', () => {
  const game = { start: Position.parse(MIDDLE), moves: ['d3', 'c4'] };
  assert.equal(formatGame({ start: Position.start, moves: ['f5', 'd6'] }, 'transcript'), 'f5d6');
  assert.ok(
    formatGame(game, 'pgn').endsWith(
      `[Time "??:??:??"]\n[BlackElo "0"]\n[WhiteElo "0"]\n[FEN "${MIDDLE}"]\n\n1... d3 2. c4 *\n`,
    ),
  );
  assert.match(formatGame(game, 'ggf'), /^\(;GM\[Othello\].*BO\[8 ([-*O]{8} ){8}O\]W\[D3\]B\[C4\];\)\n$/);
  assert.match(formatGame(game, 'sgf'), /^\(;GM\[2\].*\nAB\[c3\].*PL\[W\]\n;W\[d3\];B\[c4\]\)\n$/);
  assert.throws(() => formatGame(game, 'doc'), /"doc" is not a format/);
  assert.throws(() => formatGame({ ...game, moves: ['a1'] }, 'pgn'), /"a1" is not a legal move/);
});

test('a mistyped move is refused, wherever it stands', () => {
  const roll = seededRandomInt(2);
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
    moves[place] = pickRandom(
      [`${column}9`, `x${row}`, column + column, row + column, column + row + row, column],
      roll,
    );
    const text = pickRandom(layouts, roll)(moves);
    assert.throws(() => parseGames(text), GameFileError, text);
  }
});

test('damaged files are read legally or refused', () => {
  const roll = seededRandomInt(3);
  const texts = [...Object.values(READINGS).flat(), ...REFUSALS.map(([text]) => text)];
  const game = { ...randomGame(Position.start, 6, roll), black: 'Ann', white: 'Ben' };
  for (const write of Object.values(NAMED_FORMS)) texts.push(...Array(8).fill(write([game, game], roll)));
  let read = 0;
  for (let round = 0; round < 5000 * SCALE; round++) {
    let text = pickRandom(texts, roll);
    for (let cuts = 1 + roll(2); cuts--;) {
      const place = roll(text.length + 1);
      const patch = pickRandom(
        [pickRandom([...'()[]{};:"\\\n -.1a\0\u2028\ud800'], roll), pickRandom(texts, roll).slice(roll(20), roll(90))],
        roll,
      );
      text = text.slice(0, place) + patch + text.slice(place + roll(4));
    }
    if (readOrRefuse(text).length) read++;
  }
  assert.ok(read > 500 * SCALE && read < 4500 * SCALE, `${read} were read`);
});

test('damaged bytes are read legally or refused', () => {
  const roll = seededRandomInt(5);
  const games = [randomGame(Position.start, 60, roll)];
  const files = [
    NAMELESS_FORMS.wthor(games),
    Buffer.from('\ufeff黒: 山田\nf5d6c3', 'utf16le'),
    Buffer.from('(;CA[sjis]PB[é];B[fe])'),
  ];
  let read = 0;
  for (let round = 0; round < 600 * SCALE; round++) {
    const file = pickRandom(files, roll);
    if (readOrRefuse(file.with(roll(file.length), roll(256)).subarray(0, -roll(3) || undefined)).length) read++;
  }
  assert.ok(read > 50 * SCALE && read < 550 * SCALE, `${read} were read`);
});

// Work that grew with the square of the length would take minutes here.
test('long runs of one thing do not hang the reader', () => {
  for (const head of ['', 'f5 ', '(;GM[2]TY[', `${MIDDLE} `, '{"moves":', 'id,moves\n1,f5d6c3\n']) {
    for (const unit of [...' -1a([{;#\\', '(;', '[a "', 'a.', '1 ', '- ', 'f5', 'a;', '{\n}']) {
      for (const length of [9000, 50_000])
        assert.ok(readOrRefuse(`${head}${unit.repeat(length / unit.length)}!])`).length <= 1);
    }
  }
  assert.throws(() => parseGames('あ'.repeat(MAX_FILE_LENGTH)), GameFileError);
});
