// A worker that plays the kernel against itself, and hands back every position with a score to learn.
import { parentPort, workerData } from 'node:worker_threads';
import { importBundled } from '../build/bundle.mjs';

const { Deepening, loadKernel, seededDice } = await importBundled(
  'src/coach/search/deepening.ts',
  'src/coach/search/kernel-exports.ts',
  'src/engine/random.ts',
);

const START = [0x0000000810000000n, 0x0000001008000000n];
const MOST_RANDOM_OPENING_MOVES = 11;
/** A search also meets positions that good play never reaches. */
const ONE_MOVE_IN_SO_MANY_IS_RANDOM = 28;
const FIRST_LEARNT_EMPTIES = 56;

const { wasm, weights, games, seed, depth, exactFrom, foresight } = workerData;
const kernel = await loadKernel(wasm, weights);
const boards = new BigInt64Array(games * 60 * 2);
const targets = new Float32Array(games * 60);
let count = 0;

function randomSquare(moves, roll) {
  const squares = [];
  for (let square = 0; square < 64; square++) if ((moves >> BigInt(square)) & 1n) squares.push(square);
  return squares[roll(squares.length)];
}

function playGame(roll) {
  const steps = [];
  const randomUntil = FIRST_LEARNT_EMPTIES - roll(MOST_RANDOM_OPENING_MOVES);
  let [own, foe] = START;
  let sign = 1;
  for (let empties = 60; ; empties--) {
    if (!kernel.movesOf(own, foe)) [own, foe, sign] = [foe, own, -sign];
    const moves = kernel.movesOf(own, foe);
    if (!moves) return steps;
    const isRandom = empties > randomUntil || !roll(ONE_MOVE_IN_SO_MANY_IS_RANDOM);
    let square = isRandom ? randomSquare(moves, roll) : -1;
    if (empties <= FIRST_LEARNT_EMPTIES) {
      const search = new Deepening(kernel, own, foe, empties > exactFrom ? depth : Infinity);
      search.runUntil(Infinity);
      if (!isRandom) square = search.move;
      steps.push({ own, foe, sign, score: search.score, standsAlone: search.exact || square !== search.move });
    }
    const flips = kernel.flipsOf(square, own, foe);
    [own, foe, sign] = [foe ^ flips, BigInt.asIntN(64, own ^ flips ^ (1n << BigInt(square))), -sign];
  }
}

for (let game = 0; game < games; game++) {
  let ahead;
  for (const { own, foe, sign, score, standsAlone } of playGame(seededDice(...seed, game)).reverse()) {
    const target = standsAlone || ahead === undefined ? score : (1 - foresight) * score + foresight * sign * ahead;
    ahead = sign * target;
    boards[2 * count] = own;
    boards[2 * count + 1] = foe;
    targets[count++] = target;
  }
}
parentPort.postMessage({ boards: boards.slice(0, 2 * count), targets: targets.slice(0, count) });
