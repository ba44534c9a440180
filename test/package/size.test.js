import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildStrictly } from '../../scripts/build/bundle.mjs';
import { BUNDLES } from '../../scripts/build/bundles.mjs';
import { BOARD_BUDGET, boardSize, fileSize } from '../../scripts/build/sizes.mjs';

const assertWithin = (bytes, budget) =>
  assert.ok(bytes <= budget, `${bytes} bytes gzipped, ${bytes - budget} too many`);

for (const [name, { budget, ceiling }] of Object.entries(BUNDLES).filter(([, row]) => row.budget)) {
  const promise = ceiling ? 'is over its budget, and grows no further' : 'keeps to its budget';
  test(`dist/${name} ${promise}`, async () => assertWithin(await fileSize(`dist/${name}`), ceiling ?? budget));
}

test('the board, with Lit, keeps to its budget', async () => assertWithin(await boardSize(), BOARD_BUDGET));

test('the board ships with no texts but its own', async () => {
  const options = { entryPoints: ['dist/lib/board.js'], bundle: true, metafile: true, write: false };
  const { inputs } = (await buildStrictly(options)).metafile;
  const texts = Object.keys(inputs).filter((file) => /\/i18n\/[^/]+\//.test(file));
  assert.deepEqual(texts, ['dist/lib/i18n/en/board.js']);
});
