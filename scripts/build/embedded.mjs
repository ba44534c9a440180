import { createHash } from 'node:crypto';
import { bundleScript, bundleWorker } from './bundle.mjs';
import { kernelBytes } from './kernel.mjs';

/** The two workers and the kernel: as the constants that the source declares (`define`), and as `files` of dist/. */
export async function buildEmbedded() {
  const [{ wasm, weights }, worker, coachWorker] = await Promise.all([
    kernelBytes(),
    bundleWorker(),
    bundleScript("import { serveSearchJobs } from './src/coach/search/worker.js'; serveSearchJobs();", {
      format: 'iife',
    }),
  ]);
  const coachWorkerFile = `worker-${createHash('sha256').update(coachWorker).digest('hex').slice(0, 8)}.js`;
  return {
    define: {
      WORKER_SOURCE: JSON.stringify(worker),
      COACH_WORKER_SOURCE: JSON.stringify(coachWorker),
      COACH_WORKER_FILE: JSON.stringify(coachWorkerFile),
      // Two strings, since esbuild would put an object in a module that every part imports.
      KERNEL_WASM: JSON.stringify(wasm.toString('base64')),
      KERNEL_WEIGHTS: JSON.stringify(weights.toString('base64')),
    },
    files: { 'reversi-worker.js': worker, [`reversi-coach/${coachWorkerFile}`]: coachWorker },
  };
}
