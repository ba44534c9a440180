import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../scripts/build/kernel.mjs';
import { packWeights } from '../../scripts/train/pack.mjs';
import { dequantize, quantizeRows, weightsFile } from '../../scripts/train/quantize.mjs';
import * as shape from '../../src/coach/kernel/network.ts';
import { IterativeDeepening } from '../../src/coach/search/deepening.js';
import { loadKernel } from '../../src/coach/search/kernel-exports.js';
import { parseBitboard } from '../../src/engine/bitboard.js';
import { evaluateByPieces } from '../../src/engine/evaluation.js';
import { Position } from '../../src/engine/index.js';
import { otherSide, SQUARES } from '../../src/engine/notation.js';
import { seededRandomInt } from '../../src/engine/random.js';
import { bestMoves } from '../../src/engine/search.js';
import { runToCompletion } from '../../src/runtime/slices.js';
import { anyText, forAll, played } from '../engine/positions.js';

const { wasm, weights } = await kernelBytes();
const kernel = await loadKernel(wasm, weights);

const unfinished = anyText.map(Position.parse).filter((position) => position.turn !== null);
const emptiesOf = (position) => SQUARES.filter((square) => !position.at(square)).length;
const squaresIn = (bits) => SQUARES.filter((_, index) => (bits >> BigInt(index)) & 1n);
const boardOf = (position) =>
  [position.turn, otherSide(position.turn)].map((side) =>
    SQUARES.reduce((bits, square, index) => bits | (BigInt(position.at(square) === side) << BigInt(index)), 0n),
  );

function search(position, level = Infinity, emptiesToWinner = false) {
  const deepening = new IterativeDeepening(kernel, ...boardOf(position), { level, emptiesToWinner });
  deepening.runUntil(Infinity);
  return { move: SQUARES[deepening.move], score: deepening.score + 0, exact: deepening.exact };
}

function finalScore(position, side, emptiesToWinner) {
  const count = position.count();
  const lead = count[side] - count[otherSide(side)];
  return lead + (emptiesToWinner ? Math.sign(lead) * emptiesOf(position) : 0);
}

/** Plain minimax by the TypeScript rules, for `side`. */
function minimax(position, side, emptiesToWinner) {
  if (!position.turn) return finalScore(position, side, emptiesToWinner);
  const scores = position.legalMoves().map((move) => minimax(position.play(move), side, emptiesToWinner));
  return position.turn === side ? Math.max(...scores) : Math.min(...scores);
}

function playOut(position, choose) {
  while (position.turn) position = position.play(choose(position));
  return position;
}

test('its moves and flips are those of the TypeScript rules, on any board', () =>
  forAll(unfinished, 500, (position) => {
    const board = boardOf(position);
    assert.deepEqual(squaresIn(kernel.movesOf(...board)), position.legalMoves());
    SQUARES.forEach((square, index) => {
      if (position.at(square)) return;
      assert.deepEqual(squaresIn(kernel.flipsOf(index, ...board)).sort(), position.flips(square).toSorted());
    });
  }));

test('a piece that it calls stable is never flipped, whoever fills the empty squares in whatever order', () => {
  const roll = seededRandomInt(1);
  let stableCount = 0;
  forAll(played(4, 24), 300, (position) => {
    const start = boardOf(position);
    const stable = BigInt.asUintN(64, kernel.stablePieces(...start));
    stableCount += squaresIn(stable).length;
    assert.equal(stable & ~start[0], 0n);
    for (let filling = 0; filling < 10; filling++) {
      let board = start;
      const empty = squaresIn(~(board[0] | board[1])).map((square) => SQUARES.indexOf(square));
      while (empty.length) {
        const [index] = empty.splice(roll(empty.length), 1);
        const [own, foe] = roll(2) ? board : board.toReversed();
        const flips = kernel.flipsOf(index, own, foe);
        assert.equal(flips & stable, 0n);
        board = [own | flips | (1n << BigInt(index)), foe & ~flips];
      }
    }
  });
  assert.ok(stableCount > 1000, `${stableCount} stable pieces`);
});

for (const [name, positions] of Object.entries({
  'a game': played(1, 7),
  'any board, with passes and early ends': unfinished.filter((position) => emptiesOf(position) <= 7),
})) {
  test(`its exact scores are those of plain minimax, under both scorings, in ${name}`, () =>
    forAll(positions, 100, (position) => {
      for (const emptiesToWinner of [false, true]) {
        const { move, score, exact } = search(position, Infinity, emptiesToWinner);
        assert.ok(exact);
        assert.equal(score, minimax(position, position.turn, emptiesToWinner));
        assert.equal(score, minimax(position.play(move), position.turn, emptiesToWinner));
      }
    }));
}

test('with its tables in use, it agrees with the TypeScript search to the end', () =>
  forAll(played(9, 12), 10, (position) => {
    const perfect = (each) =>
      runToCompletion(bestMoves(parseBitboard(String(each)), 60, evaluateByPieces)).map((move) => SQUARES[move]);
    const { move, score } = search(position);
    assert.ok(perfect(position).includes(move));
    const end = playOut(position, (each) => perfect(each)[0]);
    assert.equal(score, finalScore(end, position.turn));
  }));

test('its bounds hold on both sides of every score, however lopsided', () =>
  forAll(played(7, 12), 30, (position) => {
    const { score } = search(position);
    for (let alpha = -65; alpha <= 64; alpha++) {
      kernel.useEmptyTable(1024);
      kernel.setRoot(...boardOf(position), false);
      const bound = kernel.probeRoot(Number(kernel.FULL_CERTAINTY), alpha, Infinity);
      kernel.useLastingTable();
      assert.ok(score > alpha ? alpha < bound && bound <= score : score <= bound && bound <= alpha);
    }
  }));

test('its selective passes leave no trace in an exact score', async () => {
  const other = await loadKernel(wasm, new Uint8Array());
  forAll(played(17, 18), 4, (position) => {
    const { move, score } = search(position);
    // This kernel has no evaluation, and only ever searches with certainty.
    const isAbove = (alpha) => {
      other.setRoot(...boardOf(position), false);
      return other.probeRoot(Number(other.FULL_CERTAINTY), alpha, Infinity) > alpha;
    };
    assert.deepEqual([isAbove(score - 1), isAbove(score)], [true, false]);
    const end = playOut(position.play(move), (each) => search(each).move);
    assert.equal(finalScore(end, position.turn), score);
  });
});

test('a search that is stopped again and again has a legal move throughout, and ends exact', async () => {
  let ticks = 0;
  const { exports: stopped } = (await WebAssembly.instantiate(wasm, { state: { now: () => ticks++ } })).instance;
  let stops = 0;
  forAll(played(14, 16), 8, (position) => {
    const deepening = new IterativeDeepening(stopped, ...boardOf(position));
    for (; !deepening.runUntil(ticks + 4); stops++) assert.ok(position.legalMoves().includes(SQUARES[deepening.move]));
    assert.equal(deepening.score + 0, search(position).score);
  });
  assert.ok(stops > 20, `${stops} stops`);
});

test('a position and its mirror images get one estimate', () =>
  forAll(played(20, 58), 100, (position) => {
    const [cells, side] = String(position).split(' ');
    const images = [(at) => at ^ 7, (at) => at ^ 56, (at) => ((at & 7) << 3) | (at >> 3)].map((from) =>
      Position.parse(`${SQUARES.map((_, at) => cells[from(at)]).join('')} ${side}`),
    );
    for (const image of images) assert.equal(search(image, 2).score, search(position, 2).score);
  }));

test('the committed weights foretell exact scores, on the right scale', () => {
  let [errors, products, estimates, scores] = [0, 0, 0, 0];
  forAll(played(12, 14), 150, (position) => {
    const [estimate, { score }] = [search(position, 1).score, search(position)];
    errors += (score - estimate) ** 2;
    products += score * estimate;
    estimates += estimate ** 2;
    scores += score ** 2;
  });
  assert.ok(errors / scores < 0.12, `${errors / scores} of the variance is unexplained`);
  assert.ok(Math.abs(products / estimates - 1) < 0.1, `scores are ${products / estimates} times the estimates`);
});

test('packed rows unpack to the same weights', async () => {
  const roll = seededRandomInt(1);
  const width = Number(kernel.LAYER_WIDTH);
  const precisions = Uint8Array.from({ length: Number(kernel.WEIGHT_ROW_COUNT) }, () => (roll(50) ? 0 : roll(5)));
  const rows = new Int8Array(precisions.length * width).map((_, index) => {
    const precision = precisions[Math.floor(index / width)];
    return precision && kernel.quantizationStep(precision) * (roll(31) - 15);
  });
  const head = new Int16Array(Number(kernel.HEAD_SIZE));
  const { memory, WEIGHT_ROWS_ADDRESS } = await loadKernel(wasm, packWeights(kernel, { head, precisions, rows }));
  assert.ok(rows.some(Boolean));
  assert.ok(Buffer.from(memory.buffer, Number(WEIGHT_ROWS_ADDRESS), rows.length).equals(Buffer.from(rows.buffer)));
});

test('training goes on from the very weights that are committed', () => {
  const { HEAD_SIZE, WEIGHT_ROW_COUNT, LAYER_WIDTH } = shape;
  const model = { shape, head: new Float32Array(HEAD_SIZE), rows: new Float32Array(WEIGHT_ROW_COUNT * LAYER_WIDTH) };
  dequantize(kernel, model);
  const precisions = new Uint8Array(WEIGHT_ROW_COUNT);
  const headBytes = 2 * HEAD_SIZE;
  const file = weightsFile(kernel, model, precisions);
  assert.ok(file.subarray(0, headBytes).equals(weights.subarray(0, headBytes)));
  const rows = Buffer.from(quantizeRows(kernel, model, precisions.fill(Number(kernel.MAX_PRECISION))).buffer);
  assert.ok(rows.equals(Buffer.from(kernel.memory.buffer, Number(kernel.WEIGHT_ROWS_ADDRESS), rows.length)));
});

test('its memory is under 64 MB, and cannot grow', () => {
  assert.ok(kernel.memory.buffer.byteLength <= 64e6);
  assert.throws(() => kernel.memory.grow(1), RangeError);
});
