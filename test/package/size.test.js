import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildStrictly } from '../../scripts/build/bundle.mjs';
import { measureSizes } from '../../scripts/build/sizes.mjs';

for (const { name, bytes, budget, ceiling } of await measureSizes()) {
  test(`${name} keeps to its ${ceiling ? 'ceiling' : 'budget'}`, () =>
    assert.ok(bytes <= (ceiling ?? budget), `${bytes} bytes gzipped, ${bytes - budget} over its budget`));
}

test('the board ships with no texts but its own', async () => {
  const options = { entryPoints: ['dist/lib/board.js'], bundle: true, metafile: true, write: false };
  const { inputs } = (await buildStrictly(options)).metafile;
  const texts = Object.keys(inputs).filter((file) => /\/i18n\/[^/]+\//.test(file));
  assert.deepEqual(texts, ['dist/lib/i18n/en/board.js']);
});
