import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boardSize, BUDGETS, fileSize } from '../../scripts/build/sizes.mjs';

const assertWithin = (bytes, budget) =>
  assert.ok(bytes <= budget, `${bytes} bytes gzipped, ${bytes - budget} too many`);

test('dist/reversi.js keeps to its budget', async () => assertWithin(await fileSize('dist/reversi.js'), BUDGETS.main));

test('dist/reversi-coach.js keeps to its budget', async () =>
  assertWithin(await fileSize('dist/reversi-coach.js'), BUDGETS.coach));

test('the board, with Lit, keeps to its budget', async () => assertWithin(await boardSize(), BUDGETS.board));
