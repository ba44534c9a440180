import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { FILE, reference } from '../../scripts/reference/reference.mjs';

test('docs/reference.md is up to date', async () => {
  assert.ok((await readFile(FILE, 'utf8')) === (await reference()), 'It is stale: run `npm run docs`.');
});
