import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BUNDLES } from '../../scripts/build/bundles.mjs';
import { BOARD_BUDGET, boardSize, fileSize } from '../../scripts/build/sizes.mjs';

const assertWithin = (bytes, budget) =>
  assert.ok(bytes <= budget, `${bytes} bytes gzipped, ${bytes - budget} too many`);

for (const [name, { budget }] of Object.entries(BUNDLES).filter(([, row]) => row.budget)) {
  test(`dist/${name} keeps to its budget`, async () => assertWithin(await fileSize(`dist/${name}`), budget));
}

test('the board, with Lit, keeps to its budget', async () => assertWithin(await boardSize(), BOARD_BUDGET));
