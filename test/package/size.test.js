import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildStrictly } from '../../scripts/build/bundle.mjs';
import { BUNDLES } from '../../scripts/build/bundles.mjs';
import { BOARD_BUDGET, boardSize, ENGINE_BUDGET, fileSize } from '../../scripts/build/sizes.mjs';
import { ROOT } from '../../scripts/run.mjs';

const assertWithin = (bytes, budget) =>
  assert.ok(bytes <= budget, `${bytes} bytes gzipped, ${bytes - budget} too many`);

for (const [name, { budget }] of Object.entries(BUNDLES).filter(([, row]) => row.budget)) {
  test(`dist/${name} keeps to its budget`, async () => assertWithin(await fileSize(`dist/${name}`), budget));
}

test('the coach’s engine keeps to its budget', async () => {
  const engine = readdirSync(join(ROOT, 'dist/reversi-coach')).find((file) => file.startsWith('engine-'));
  assertWithin(await fileSize(`dist/reversi-coach/${engine}`), ENGINE_BUDGET);
});

test('the board, with Lit, keeps to its budget', async () => assertWithin(await boardSize(), BOARD_BUDGET));

test('the board ships with no texts but its own', async () => {
  const options = { entryPoints: ['dist/lib/board.js'], bundle: true, metafile: true, write: false };
  const { inputs } = (await buildStrictly(options)).metafile;
  const texts = Object.keys(inputs).filter((file) => /\/i18n\/[^/]+\//.test(file));
  assert.deepEqual(texts, ['dist/lib/i18n/en/board.js']);
});
