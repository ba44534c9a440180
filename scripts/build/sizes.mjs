import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../run.mjs';
import { bundle } from './bundle.mjs';
import { BUNDLES } from './bundles.mjs';

const gzipped = (code) => gzipSync(code, { level: 9 }).length;
const read = (file) => readFile(join(ROOT, 'dist', file));

/** Each download that has a budget, as `{ name, bytes, budget, ceiling }`, in gzipped bytes. dist/ must be built whole. */
export async function measureSizes() {
  const engine = (await readdir(join(ROOT, 'dist/reversi-coach'))).find((file) => file.startsWith('engine-'));
  const downloads = [
    ...Object.entries(BUNDLES).flatMap(([name, { budget, ceiling }]) =>
      budget ? [[`dist/${name}`, read(name), budget, ceiling]] : [],
    ),
    ['the coach’s engine', read(`reversi-coach/${engine}`), 400_000],
    ['reversi-elements/board, with Lit', bundle('dist/lib/board.js'), 20_000],
  ];
  return Promise.all(
    downloads.map(async ([name, code, budget, ceiling]) => ({ name, bytes: gzipped(await code), budget, ceiling })),
  );
}

export async function printSizes() {
  for (const { name, bytes, budget } of await measureSizes()) {
    console.log(`${name.padEnd(34)}${(bytes / 1000).toFixed(2).padStart(6)} kB gzipped (budget ${budget / 1000} kB)`);
  }
}
