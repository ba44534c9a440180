// How fast the search is.
import assert from 'node:assert/strict';
import { importBundled } from '../../scripts/build/bundle.mjs';
import { playMatch } from './match.js';
import { cpuMs, percentile } from './measure.js';

const { bestMoves, evaluateByStructure, chooseMove, runToCompletion, Position, parseBitboard } = await importBundled(
  ...['index', 'bitboard', 'evaluation', 'search'].map((name) => `src/engine/${name}.ts`),
  'src/runtime/slices.ts',
);
const { bestMovesOnArray } = await importBundled('test/bench/array-search.js');
const { read } = await importBundled('test/support/array-rules.js');

const GAMES = 400;
const ROUNDS = 5;
const DEPTH = 6;

function midGame(seed) {
  let position = Position.start;
  for (let ply = 0; ply < 16 + 3 * seed; ply++) position = position.play(chooseMove(position, 'thoughtful', seed));
  return String(position);
}

function compareWithArray(report) {
  const positions = Array.from({ length: 8 }, (_, seed) => midGame(seed));
  const onBitboards = () =>
    positions.map((text) => runToCompletion(bestMoves(parseBitboard(text), DEPTH, evaluateByStructure)));
  const onArray = () => positions.map(read).map(({ cells, side }) => bestMovesOnArray(cells, side, DEPTH));
  assert.deepEqual(onBitboards(), onArray(), 'The two searches must choose the same moves');

  const rounds = Array.from({ length: ROUNDS }, () => ({ bitboards: cpuMs(onBitboards), array: cpuMs(onArray) }));
  const [bitboards, array] = ['bitboards', 'array'].map((kind) =>
    percentile(
      rounds.map((round) => round[kind]),
      50,
    ),
  );
  report('Depth 6 in eight positions, on bitboards', bitboards, { unit: ' ms' });
  report('Depth 6 in eight positions, on an array of 64', array, { unit: ' ms' });
  report('Bitboards against the array', array / bitboards, { unit: 'x', min: 15 });
}

async function timeHard(report) {
  const times = [];
  const hard = (position, seed) => {
    let move;
    times.push(cpuMs(() => (move = chooseMove(position, 'hard', seed))));
    return move;
  };
  const medium = (position, seed) => chooseMove(position, 'medium', seed);
  await playMatch(hard, medium, Array(GAMES / 2).fill(''));
  report(`Hard's thinking time over ${times.length} moves, median`, percentile(times, 50), { unit: ' ms' });
  report("Hard's thinking time, 99th percentile", percentile(times, 99), { unit: ' ms', under: 25 });
}

export default async function search({ report }) {
  await timeHard(report);
  compareWithArray(report);
}
