import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { serve } from '../../scripts/serve.mjs';

const folder = mkdtempSync(join(tmpdir(), 'reversi-serve-'));
mkdirSync(join(folder, 'site/book'), { recursive: true });
for (const file of ['outside.txt', 'site/index.html', 'site/a b.js', 'site/book/index.html']) {
  writeFileSync(join(folder, file), file);
}
const { url, close } = await serve(join(folder, 'site'), { prefix: 'games/reversi', headers: { 'x-extra': 'yes' } });
const get = (path) => fetch(new URL(path, url));

after(async () => {
  await close();
  rmSync(folder, { recursive: true });
});

test('serves a file under the prefix, with its type and the extra headers', async () => {
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/games\/reversi\/$/);
  const response = await get('a b.js?v=2');
  assert.equal(await response.text(), 'site/a b.js');
  assert.match(response.headers.get('content-type'), /^text\/javascript/);
  assert.equal(response.headers.get('x-extra'), 'yes');
});

test("leads a folder's name to its index, so that relative links work", async () => {
  const response = await get('book?page=2');
  assert.equal(response.url, `${url}book/?page=2`);
  assert.equal(await response.text(), 'site/book/index.html');
  assert.equal(await (await get('../reversi')).text(), 'site/index.html');
});

test('serves nothing missing, malformed or outside the folder', async () => {
  for (const path of ['missing.js', '%', '%00', '/index.html', '..%2foutside.txt']) {
    assert.equal((await get(path)).status, 404, path);
  }
});
