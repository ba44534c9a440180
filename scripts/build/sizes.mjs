import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../run.mjs';
import { bundle } from './bundle.mjs';

/** In gzipped bytes. The bundles' budgets are in their table. */
export const BOARD_BUDGET = 20_000;
export const ENGINE_BUDGET = 400_000;

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

export const fileSize = async (file) => gzipped(await readFile(join(ROOT, file)));

/** What a host ships who bundles only the board's entry, Lit included, with esbuild's minifier. */
export const boardSize = async () => gzipped(await bundle('dist/lib/board.js'));

export function printSize(name, bytes, budget) {
  const kB = (count) => `${(count / 1000).toFixed(2)} kB`;
  console.log(`${name.padEnd(46)}${kB(bytes).padStart(9)} gzipped${budget ? ` (budget ${kB(budget)})` : ''}`);
}
