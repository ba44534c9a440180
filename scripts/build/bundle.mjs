import { existsSync } from 'node:fs';
import { build } from 'esbuild';
import { ROOT } from '../run.mjs';

export const TARGET = ['chrome120', 'edge120', 'firefox121', 'safari17.2'];

/** One entry and all that it imports, as minified code. */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    target: TARGET,
    minify: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

export const bundleWorker = async () =>
  existsSync(`${ROOT}src/ai/worker.ts`) ? bundle('src/ai/worker.ts', { format: 'iife' }) : '';
