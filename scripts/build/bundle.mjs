import { build } from 'esbuild';
import { minify } from 'terser';
import { ROOT } from '../run.mjs';

export const SHARED_OPTIONS = {
  absWorkingDir: ROOT,
  format: 'esm',
  target: ['chrome120', 'edge120', 'firefox121', 'safari17.2'],
};

/** One entry and all that it imports, as minified code. */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    ...SHARED_OPTIONS,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: 'none',
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** Minifies esbuild's output further. Inlining stays off: it can turn a hot function into a closure made on each call. */
export async function squeeze(code, { module = false } = {}) {
  const compress = { passes: 2, reduce_funcs: false };
  return (await minify(code, { module, ecma: 2020, compress, format: { ascii_only: true } })).code;
}

export async function bundleWorker(plugins = []) {
  // Assigning to the bare name would throw in Node, where every entry must import.
  const define = { onmessage: 'globalThis.onmessage' };
  return squeeze(await bundle('src/opponents/levels/worker.ts', { format: 'iife', define, plugins }));
}

/** The `define` that puts the worker inside the client that starts it. */
export const inlining = (worker) => ({ WORKER_SOURCE: JSON.stringify(worker) });
