import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { node, ROOT } from '../run.mjs';
import { importBundled } from './bundle.mjs';

const SOURCE = 'src/coach/kernel';
export const WEIGHTS_FILE = join(ROOT, 'src/coach/weights.bin');

const PAGE_BYTES = 2 ** 16;
const { MEMORY_BYTES } = await importBundled(`${SOURCE}/layout.ts`);
const PAGES = String(Math.ceil(MEMORY_BYTES / PAGE_BYTES));
const OPTIONS = [
  ...['--optimizeLevel', '3', '--shrinkLevel', '0', '--converge', '--enable', 'simd', '--runtime', 'stub'],
  ...['--use', 'abort=', '--initialMemory', PAGES, '--maximumMemory', PAGES],
];

/** The kernel as WebAssembly. Compiling takes seconds, so the result is kept until its source changes. */
export async function compileKernel() {
  const hash = createHash('sha256').update(String(OPTIONS));
  const sources = (await readdir(join(ROOT, SOURCE))).sort().map((name) => `${SOURCE}/${name}`);
  for (const file of ['node_modules/assemblyscript/package.json', ...sources])
    hash.update(await readFile(join(ROOT, file)));
  const cached = join(ROOT, '.cache', `kernel-${hash.digest('hex').slice(0, 16)}.wasm`);
  return readFile(cached).catch(async () => {
    // Another process may be compiling too, and must never read half a file.
    const partial = `${cached}.${process.pid}.wasm`;
    await mkdir(join(ROOT, '.cache'), { recursive: true });
    await node('node_modules/assemblyscript/bin/asc.js', `${SOURCE}/index.ts`, '--outFile', partial, ...OPTIONS);
    await rename(partial, cached);
    return readFile(cached);
  });
}

export const kernelBytes = async () => ({ wasm: await compileKernel(), weights: await readFile(WEIGHTS_FILE) });
