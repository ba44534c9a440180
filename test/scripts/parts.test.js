// A small plugin, built in parts and loaded in Node.
import assert from 'node:assert/strict';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundleInParts } from '../../scripts/build/parts.mjs';
import { writeFiles } from '../support/host-page.js';

const SOURCE = {
  'entry.js': `export { count } from './count.js';
    export const open = (name) => ({ one: () => import('./one.js'), two: () => import('./two.js') })[name]();`,
  'count.js': 'let total = 0; export const count = () => ++total;',
  'shared.js': "export const shared = { name: 'in a shared chunk' };",
  'one.js':
    "export { shared } from './shared.js'; export { count } from './count.js'; export const url = import.meta.url;",
  'two.js': "export { shared } from './shared.js'; export const lesson = () => import('./lesson.js');",
  'lesson.js': "export default 'a part of a part';",
};

async function buildPlugin(t) {
  const folder = mkdtempSync(join(tmpdir(), 'reversi-parts-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, { ...SOURCE, 'package.json': '{"type":"module"}' });
  const files = await bundleInParts('entry.js', 'plugin', { absWorkingDir: folder });
  writeFiles(folder, files);
  const pathWith = (text) =>
    join(
      folder,
      Object.keys(files).find((path) => files[path].includes(text)),
    );
  return { plugin: await import(pathToFileURL(join(folder, 'plugin.js'))), pathWith };
}

test('a plugin built in parts has each module once, as its source does', async (t) => {
  const { plugin } = await buildPlugin(t);
  const [one, two] = await Promise.all([plugin.open('one'), plugin.open('two')]);
  assert.deepEqual([plugin.count(), one.count()], [1, 2]);
  assert.equal(one.shared, two.shared);
  assert.match(one.url, /\/plugin\/one-\w+\.js$/);
  assert.equal((await two.lesson()).default, 'a part of a part');
});

test('a shared file that is missing, or is a host’s error page, is named, and a later try gets it', async (t) => {
  t.mock.method(console, 'warn', () => {});
  const { plugin, pathWith } = await buildPlugin(t);
  const path = pathWith('in a shared chunk');
  const namesIt = ({ message }) => message.includes(pathToFileURL(path).href);
  renameSync(path, `${path}.away`);
  await assert.rejects(plugin.open('one'), namesIt);
  writeFileSync(path, '<h1>Not found</h1>');
  await assert.rejects(plugin.open('two'), namesIt);
  renameSync(`${path}.away`, path);
  assert.equal((await plugin.open('one')).shared.name, 'in a shared chunk');
});

test('a part that stalls fails in time', async (t) => {
  t.mock.method(console, 'warn', () => {});
  const { plugin, pathWith } = await buildPlugin(t);
  const { lesson } = await plugin.open('two');
  writeFileSync(pathWith('a part of a part'), 'await new Promise(() => {});');
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const stalled = lesson();
  t.mock.timers.runAll();
  await assert.rejects(stalled, /Could not load .*lesson-/);
});
