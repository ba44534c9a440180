import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { node, ROOT } from '../../scripts/run.mjs';
import { readJson } from '../support/package.js';

const folder = mkdtempSync(join(tmpdir(), 'reversi-pack-'));
after(() => rmSync(folder, { recursive: true }));

const pack = `npm pack --json --ignore-scripts --pack-destination "${folder}"`;
const [packed] = JSON.parse((await promisify(exec)(pack, { cwd: ROOT })).stdout);
const tarball = join(folder, packed.filename);
const files = packed.files.map(({ path }) => path);

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const withoutCode = (markdown) => markdown.replace(/^```[^]*?^```/gm, '');

/** The fragment that links to each heading, as GitHub and npm make it. */
const anchorsOf = (file) =>
  [...withoutCode(read(file)).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('the version is the changelog’s newest, and the one that the docs install', () => {
  assert.equal(/^## (\S+)/m.exec(read('CHANGELOG.md'))[1], packed.version);
  assert.deepEqual([...new Set(read('docs/embedding.md').match(/[\w.-]+\.tgz/g))], [packed.filename]);
});

test('the docs and the changelog are in the tarball, and so is all that they link to', () => {
  for (const file of ['README.md', 'CHANGELOG.md', 'docs/embedding.md']) assert.ok(files.includes(file), file);
  const broken = [];
  for (const file of files.filter((name) => name.endsWith('.md'))) {
    const prose = withoutCode(read(file)).replace(/`[^`]*`/g, '');
    for (const [, link] of prose.matchAll(/(?:\]\(|<img src=")(?!\w+:)([^)"]+)/g)) {
      const [path, anchor] = link.split('#');
      const target = path ? posix.join(posix.dirname(file), path) : file;
      if (!files.includes(target) || (anchor && !anchorsOf(target).includes(anchor))) broken.push(`${file}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});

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
