import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { bundleScript } from '../../scripts/build/bundle.mjs';
import { node, ROOT } from '../../scripts/run.mjs';
import { ENTRIES, readJson } from '../support/package.js';

const ALL_TAGS = ['coin-wallet', 'reversi-board', 'reversi-game', 'reversi-menu'];
/** Board in words, which is private. */
const WORDS_TAGS = ['reversi-words', 'reversi-words-sheet'];

// Many entries are other names for one file.
for (const entry of new Map(ENTRIES.map((each) => [import.meta.resolve(each), each])).values()) {
  test(`${entry} imports in Node, silently, and lets it exit`, async () => {
    assert.equal(await node('--input-type=module', '--eval', `await import('${entry}')`), '');
  });
}

/** Runs a classic script with just enough of a DOM for tags to be defined. */
function load(code) {
  const tags = [];
  const customElements = { get() {}, define: (tag) => tags.push(tag) };
  const document = { createTreeWalker() {}, addEventListener() {} };
  const globals = { customElements, document, HTMLElement: class {}, addEventListener() {} };
  runInNewContext(code, globals);
  return { tags: tags.sort(), globals };
}

/** As a host's bundler sees the package, `sideEffects` and all. */
const bundleHost = (contents) =>
  bundleScript(contents, {
    format: 'iife',
    define: { 'import.meta.url': 'undefined' },
  });

for (const [entry, tags] of [
  ['reversi-elements', [...ALL_TAGS, ...WORDS_TAGS]],
  ['reversi-elements/dist/reversi.js', [...ALL_TAGS, ...WORDS_TAGS]],
  ['reversi-elements/board', ['reversi-board']],
  ['reversi-elements/replay', ['reversi-board', 'reversi-replay', ...WORDS_TAGS]],
  ['reversi-elements/puzzle', ['reversi-board', 'reversi-puzzle', ...WORDS_TAGS]],
  [
    'reversi-elements/dist/reversi-article.js',
    ['reversi-board', 'reversi-lesson', 'reversi-puzzle', 'reversi-replay', ...WORDS_TAGS],
  ],
  ['reversi-elements/lesson', ['reversi-board', 'reversi-lesson', 'reversi-puzzle', 'reversi-replay', ...WORDS_TAGS]],
  ['reversi-elements/wallet', ['coin-wallet']],
]) {
  test(`a bundler keeps the tags of a bare import of ${entry}`, async () => {
    assert.deepEqual(load(await bundleHost(`import '${entry}'`)).tags, tags);
  });
}

for (const entry of ['reversi-elements/classes', 'reversi-elements/engine']) {
  test(`${entry} defines nothing, and a bundler drops it when unused`, async () => {
    const used = await bundleHost(`import * as all from '${entry}'; globalThis.all = all`);
    assert.deepEqual(load(used).tags, []);
    assert.ok((await bundleHost(`import {} from '${entry}'`)).length < 50);
  });
}

test('both bundles export what the main entry does', async () => {
  const expected = Object.keys(await import('reversi-elements'));
  assert.deepEqual(Object.keys(await import('reversi-elements/dist/reversi.js')), expected);
  const { tags, globals } = load(await readFile(join(ROOT, 'dist/reversi.iife.js'), 'utf8'));
  assert.deepEqual(Object.keys(globals.Reversi).sort(), expected);
  assert.deepEqual(tags, [...ALL_TAGS, ...WORDS_TAGS]);
});

test('the manifest describes every tag, and nothing private', () => {
  const { modules } = readJson(readJson('package.json').customElements);
  assert.deepEqual(
    modules.map(({ path, declarations }) => [path, declarations.map(({ tagName }) => tagName).sort()]),
    [
      ['dist/lib/index.js', ALL_TAGS],
      ['dist/lib/lesson.js', ['reversi-lesson']],
      ['dist/lib/puzzle.js', ['reversi-puzzle']],
      ['dist/lib/replay.js', ['reversi-replay']],
    ],
  );
  const [{ declarations }] = modules;
  const { members, attributes } = declarations.find(({ tagName }) => tagName === 'reversi-board');
  const names = [...members, ...attributes].map(({ name }) => name);
  for (const name of ['lastMove', 'last-move']) assert.ok(names.includes(name), name);
  for (const name of ['render', 'styles', 'announcer', '#view']) assert.ok(!names.includes(name), name);
});
