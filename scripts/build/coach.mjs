import { bundleScript } from './bundle.mjs';
import { kernelBytes } from './kernel.mjs';

/** The `define` that puts the kernel and the worker inside the coach. */
export async function coachInlining() {
  const [{ wasm, weights }, worker] = await Promise.all([
    kernelBytes(),
    bundleScript("import { serve } from './src/coach/search/worker.js'; serve();", { format: 'iife' }),
  ]);
  return {
    KERNEL: JSON.stringify({ wasm: wasm.toString('base64'), weights: weights.toString('base64') }),
    COACH_WORKER_SOURCE: JSON.stringify(worker),
  };
}
