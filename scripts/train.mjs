// npm run train: one more generation of training, which rewrites src/coach/weights.bin. docs/kernel.md has the options.
// A run that is stopped goes on where it was, since every batch of games is a file of its own.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { importBundled } from './build/bundle.mjs';
import { kernelBytes, WEIGHTS_FILE } from './build/kernel.mjs';
import { fit } from './train/fit.mjs';

const DEFAULTS = { batches: 60, depth: 2, window: 120, epochs: 2, rate: 0.5, seed: 1, threads: availableParallelism() };
const GAMES_PER_BATCH = 5000;
const EXACT_FROM = 13;
/** The games that measure each generation are searched more deeply, and never learnt from. */
const HELD_OUT = { games: 1000, depth: 8, exactFrom: 16 };
/** About what the engine's download budget leaves for the weights. */
const TARGET_BYTES = 365_000;

function readOptions() {
  const options = Object.fromEntries(['folder', ...Object.keys(DEFAULTS)].map((name) => [name, { type: 'string' }]));
  const { folder = '.cache/training', ...numbers } = parseArgs({ options }).values;
  const settings = { ...DEFAULTS, folder };
  for (const [name, text] of Object.entries(numbers)) {
    settings[name] = Number(text);
    if (!(settings[name] > 0)) throw new Error(`--${name} takes a number above 0, and not "${text}".`);
  }
  return settings;
}

const { folder, batches, depth, window, epochs, rate, seed, threads } = readOptions();
const { loadKernel, seededRandomInt } = await importBundled(
  'src/coach/search/kernel-exports.ts',
  'src/engine/random.ts',
);
const { wasm, weights } = await kernelBytes();

const padded = (number, length) => String(number).padStart(length, '0');
const filesIn = async (path, suffix) => (await readdir(path)).filter((name) => name.endsWith(suffix)).sort();

/** A run that is stopped must leave no half-written file. */
async function writeWhole(file, bytes) {
  await writeFile(`${file}.part`, bytes);
  await rename(`${file}.part`, file);
}

async function playUnlessPlayed(file, settings, seeds) {
  if (existsSync(file)) return;
  const workerData = { wasm, weights, settings, seeds };
  const [records] = await once(new Worker(new URL('train/worker.mjs', import.meta.url), { workerData }), 'message');
  await writeWhole(file, records);
  console.log(`Played ${file}`);
}

const gamesFolder = join(folder, 'games');
await mkdir(gamesFolder, { recursive: true });
const lastCheckpoint = (await filesIn(folder, '.checkpoint')).at(-1);
const generation = parseInt(lastCheckpoint ?? '0') + 1;

const heldOutFile = join(folder, 'held-out.bin');
await playUnlessPlayed(heldOutFile, HELD_OUT, [seed, 0]);
let nextBatch = 0;
async function playBatches() {
  while (nextBatch < batches) {
    const batch = nextBatch++;
    const file = join(gamesFolder, `${padded(generation, 2)}-${padded(batch, 4)}.bin`);
    await playUnlessPlayed(file, { games: GAMES_PER_BATCH, depth, exactFrom: EXACT_FROM }, [seed, generation, batch]);
  }
}
await Promise.all(Array.from({ length: threads }, playBatches));

const latest = (await filesIn(gamesFolder, '.bin')).slice(-window);
const { checkpoint, file, samples, firstError, error, unroundedError } = await fit(await loadKernel(wasm, weights), {
  training: await Promise.all(latest.map((name) => readFile(join(gamesFolder, name)))),
  heldOut: [await readFile(heldOutFile)],
  checkpoint: lastCheckpoint && new Float32Array((await readFile(join(folder, lastCheckpoint))).buffer),
  epochs,
  rate,
  targetBytes: TARGET_BYTES,
  roll: seededRandomInt(seed, generation),
});
await writeFile(WEIGHTS_FILE, file);
await writeWhole(join(folder, `${padded(generation, 2)}.checkpoint`), checkpoint);
const errors = `error from ${firstError.toFixed(3)} to ${error.toFixed(3)} (${unroundedError.toFixed(3)} unrounded)`;
console.log(`Generation ${generation}: ${samples} positions, ${errors}, ${file.length} bytes`);
