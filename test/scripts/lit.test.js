import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundleScript } from '../../scripts/build/bundle.mjs';
import { litOptions, withSharedPolicy } from '../../scripts/build/lit.mjs';

test('a Lit that makes its policy in another way fails the build', () => {
  const known = 's.createPolicy("lit-html",{createHTML:t=>t})';
  assert.doesNotMatch(withSharedPolicy(known, 'lit-html'), /createPolicy/);
  for (const source of ['', known.replace('t=>t', 't=>clean(t)'), `${known},s.createPolicy("more",{})`]) {
    assert.throws(() => withSharedPolicy(source, 'lit-html'), /no longer creates its policy/);
  }
});

test('a bundle in which the patch finds no Lit fails the build', async () => {
  await assert.rejects(bundleScript('export const one = 1;', litOptions('lit-html')), /but found 0/);
});
