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
  ...['--use', 'abort='],
];

/**
 * The `index.ts` of a folder as WebAssembly. It may import from the kernel. Compiling takes seconds, so the result is
 * kept until a source changes.
 */
export async function compileAssemblyScript(folder, extraOptions = []) {
  const options = [...OPTIONS, ...extraOptions];
  const hash = createHash('sha256').update(String(options));
  hash.update(await readFile(join(ROOT, 'node_modules/assemblyscript/package.json')));
  for (const source of new Set([SOURCE, folder])) {
    for (const name of (await readdir(join(ROOT, source))).sort())
      hash.update(await readFile(join(ROOT, source, name)));
  }
  const cached = join(ROOT, '.cache', `kernel-${hash.digest('hex').slice(0, 16)}.wasm`);
  return readFile(cached).catch(async () => {
    // Another process may be compiling too, and must never read half a file.
    const partial = `${cached}.${process.pid}.wasm`;
    await mkdir(join(ROOT, '.cache'), { recursive: true });
    await node('node_modules/assemblyscript/bin/asc.js', `${folder}/index.ts`, '--outFile', partial, ...options);
    await rename(partial, cached);
    return readFile(cached);
  });
}

export const compileKernel = () => compileAssemblyScript(SOURCE, ['--initialMemory', PAGES, '--maximumMemory', PAGES]);

export const kernelBytes = async () => ({ wasm: await compileKernel(), weights: await readFile(WEIGHTS_FILE) });
