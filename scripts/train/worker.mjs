// A thread that plays one batch of games, and hands back their records.
import { parentPort, workerData } from 'node:worker_threads';
import { importBundled } from '../build/bundle.mjs';
import { playGames } from './self-play.mjs';

const { loadKernel, seededRandomInt } = await importBundled(
  'src/coach/search/kernel-exports.ts',
  'src/engine/random.ts',
);
const { wasm, weights, settings, seeds } = workerData;
parentPort.postMessage(playGames(await loadKernel(wasm, weights), settings, seededRandomInt(...seeds)));
