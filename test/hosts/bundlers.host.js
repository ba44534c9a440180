import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertMasterPlays, assertPlays, documentOf } from '../support/host-page.js';
import { guide } from '../support/snippets.js';
import { importTool, INSTALLED, served, site, tool, visit } from './support.js';

const [MAIN] = guide('A bundler');

const [, COACH_MAIN] = guide('The coach');

// webpack's bundle is a classic script. Loaded as a module, it looks for its chunks beside the page.
const scriptFor = (src) => `<script ${src.startsWith('dist/') ? 'defer' : 'type="module"'} src="${src}"></script>`;

const app = (src, attributes = '', main = MAIN) =>
  site({
    'main.js': main,
    'index.html': documentOf(`<reversi-game ${attributes}></reversi-game>${scriptFor(src)}`),
  });

async function assertWorks(t, url, expected) {
  const page = await visit(t, url);
  const reply = await assertPlays(page.locator('reversi-game'), expected);
  assert.match(await page.title(), new RegExp(`^(black|white) played ${reply}$`));
}

for (const format of ['esm', 'iife']) {
  test(`esbuild, as ${format}`, async (t) => {
    const folder = app('out.js');
    const output = await tool(`esbuild main.js --bundle --minify --format=${format} --outfile=out.js`, folder);
    assert.doesNotMatch(output, /warning/i);
    await assertWorks(t, await served(t, folder));
  });
}

async function viteDevServer(t, root) {
  const { createServer } = await importTool('vite');
  const server = await createServer({
    root,
    cacheDir: join(root, '.vite'),
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0 },
  });
  t.after(() => server.close());
  await server.listen();
  return server.resolvedUrls.local[0];
}

test("Vite's dev server", async (t) => {
  await assertWorks(t, await viteDevServer(t, app('/main.js')));
});

test("Vite's build", async (t) => {
  const folder = app('/main.js');
  assert.equal(await tool('vite build --logLevel warn', folder), '');
  await assertWorks(t, await served(t, join(folder, 'dist')));
});

test("Vite's build under a strict policy, with worker-url", async (t) => {
  const folder = app('/main.js', 'worker-url="/reversi-worker.js"');
  cpSync(join(INSTALLED, 'reversi-worker.js'), join(folder, 'public/reversi-worker.js'));
  await tool('vite build', folder);
  const headers = Object.fromEntries([guide('A strict content security policy')[0].trim().split(': ')]);
  await assertWorks(t, await served(t, join(folder, 'dist'), { headers }), { answeredBy: 'reversi-worker.js' });
});

test('webpack', async (t) => {
  const folder = app('dist/main.js');
  assert.match(await tool('webpack --mode production --entry ./main.js', folder), /compiled successfully/);
  await assertWorks(t, await served(t, folder));
});

for (const [command, src, output] of [
  ['esbuild main.js --bundle --minify --format=iife --outfile=out.js', 'out.js', ''],
  ['esbuild main.js --bundle --splitting --format=esm --outdir=out', 'out/main.js', ''],
  ['vite build', '/main.js', 'dist'],
  ['webpack --mode production --entry ./main.js', 'dist/main.js', ''],
]) {
  test(`the coach, through ${command}`, async (t) => {
    const folder = app(src, '', COACH_MAIN);
    await tool(command, folder);
    const page = await visit(t, await served(t, join(folder, output)));
    await assertMasterPlays(page.locator('reversi-game'));
  });
}

test("the coach, through Vite's dev server", async (t) => {
  const game = (await visit(t, await viteDevServer(t, app('/main.js', '', COACH_MAIN)))).locator('reversi-game');
  await assertMasterPlays(game);
});

test('the coach under its file name, through a bundler', async (t) => {
  const folder = app(
    '/main.js',
    'coach',
    "import 'reversi-elements'; import 'reversi-elements/dist/reversi-coach.js';",
  );
  await tool('vite build', folder);
  await assertMasterPlays((await visit(t, await served(t, join(folder, 'dist')))).locator('reversi-game'));
});
