// npm run train [-- --seed <integer>]: trains the evaluation from nothing, and writes src/coach/weights.bin.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { importBundled } from './build/bundle.mjs';
import { compileKernel, WEIGHTS_FILE } from './build/kernel.mjs';
import { fit } from './train/fit.mjs';
import { packWeights } from './train/pack.mjs';

/**
 * Each generation plays with the last one's weights, and learns from the games of the latest `learnsFrom`. `foresight`
 * is the part of a position's target that comes from the next position's, the rest being its own search. It starts at
 * 1, since an untrained search scores every position near zero.
 */
const GENERATIONS = [
  { games: 6000, depth: 1, exactFrom: 8, foresight: 1, learnsFrom: 1, epochs: 3 },
  { games: 16_000, depth: 1, exactFrom: 8, foresight: 1, learnsFrom: 1, epochs: 3 },
  { games: 30_000, depth: 1, exactFrom: 10, foresight: 0.95, learnsFrom: 1, epochs: 3 },
  { games: 40_000, depth: 2, exactFrom: 11, foresight: 0.9, learnsFrom: 1, epochs: 3 },
  { games: 40_000, depth: 4, exactFrom: 12, foresight: 0.85, learnsFrom: 1, epochs: 5 },
  { games: 90_000, depth: 4, exactFrom: 13, foresight: 0.8, learnsFrom: 2, epochs: 4 },
  { games: 70_000, depth: 6, exactFrom: 14, foresight: 0.75, learnsFrom: 2, epochs: 9 },
];
/** Fixed, since each shard's table carries over from game to game: the outcome must not depend on the machine. */
const SHARDS = 2;
/** The mean squared error, in pieces, that is accepted to save one bit. Larger values make the file smaller. */
const BIT_PRICE = 2.5e-6;
/** Only the last generation has to fit the download budget. */
const EARLIER_BIT_PRICE = 1.6e-6;

const { values } = parseArgs({ options: { seed: { type: 'string', default: '1' } } });
const seed = Number(values.seed);
if (!Number.isSafeInteger(seed)) throw new Error(`The seed "${values.seed}" is not a whole number.`);

const { loadKernel, seededDice } = await importBundled('src/coach/search/kernel-exports.ts', 'src/engine/random.ts');
const wasm = await compileKernel();
// No bytes unpack to weights that are all zero.
let weights = new Uint8Array();
const kernel = await loadKernel(wasm, weights);

async function play(generation, shard) {
  const plan = GENERATIONS[generation];
  const workerData = { ...plan, wasm, weights, games: plan.games / SHARDS, seed: [seed, generation, shard] };
  const [positions] = await once(
    new Worker(new URL('train/self-play.mjs', import.meta.url), { workerData }),
    'message',
  );
  return positions;
}

function join(parts, name) {
  const joined = new parts[0][name].constructor(parts.reduce((length, part) => length + part[name].length, 0));
  parts.reduce((at, part) => (joined.set(part[name], at), at + part[name].length), 0);
  return joined;
}

const played = [];
for (const [generation, { learnsFrom, epochs }] of GENERATIONS.entries()) {
  played.push(await Promise.all(Array.from({ length: SHARDS }, (_, shard) => play(generation, shard))));
  const parts = played.slice(-learnsFrom).flat();
  const positions = { boards: join(parts, 'boards'), targets: join(parts, 'targets') };
  const { terms, error, unrounded } = fit(kernel, positions, {
    epochs,
    bitPrice: generation === GENERATIONS.length - 1 ? BIT_PRICE : EARLIER_BIT_PRICE,
    roll: seededDice(seed, generation),
  });
  weights = packWeights(kernel, terms);
  const summary = `${positions.targets.length} positions, error ${error.toFixed(2)} (${unrounded.toFixed(2)} unrounded)`;
  console.log(`Generation ${generation + 1}: ${summary}, ${weights.length} bytes, ${Math.round(process.uptime())} s`);
}
await writeFile(WEIGHTS_FILE, weights);
