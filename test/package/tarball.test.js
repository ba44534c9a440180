import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { publint } from 'publint';
import { node, ROOT } from '../../scripts/run.mjs';
import { readJson } from '../support/package.js';

const folder = mkdtempSync(join(tmpdir(), 'reversi-pack-'));
after(() => rmSync(folder, { recursive: true }));

const pack = `npm pack --silent --ignore-scripts --pack-destination "${folder}"`;
const tarball = join(folder, execSync(pack, { cwd: ROOT, encoding: 'utf8' }).trim());

test('publint finds no error or warning', async () => {
  const { buffer } = new Uint8Array(readFileSync(tarball));
  const { messages } = await publint({ pack: { tarball: buffer }, level: 'warning' });
  assert.deepEqual(messages, []);
});

// The package has no CommonJS build, and these two files have no types.
const ATTW_OPTIONS = [
  '--ignore-rules',
  'cjs-resolves-to-esm',
  '--exclude-entrypoints',
  'dist/reversi.css',
  'custom-elements.json',
];

test('are-the-types-wrong finds no problem', async () => {
  const report = await node('node_modules/@arethetypeswrong/cli/dist/index.js', tarball, ...ATTW_OPTIONS);
  assert.match(report, /reversi-elements\/engine/);
});

test('the declarations compile with what is internal stripped from them', async () => {
  const entries = Object.values(readJson('package.json').exports).flatMap(({ types }) => types ?? []);
  // The frameworks' are compiled by `npm run test:hosts`, which installs those.
  const skipped = /\*|react|svelte|vue/;
  const options = [
    '--ignoreConfig',
    '--noEmit',
    '--skipDefaultLibCheck',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  ];
  assert.equal(
    await node('node_modules/typescript/bin/tsc', ...options, ...entries.filter((file) => !skipped.test(file))),
    '',
  );
});
