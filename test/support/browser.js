// The harness of every test that drives a page. All share one Chromium. Each call that takes the test `t` is a new
// visitor with empty storage, who leaves when the test ends, and fails it if a page threw.
//
//   const page = await host(t, '<reversi-game></reversi-game>');   // a host's page, once its games are ready
//   const page = await visit(t, 'nook.html?mode=easy');            // a page of the built site
//   const page = await openScreen(t, 'nook-win', { lang: 'de' });  // one of screens.js
//
// Their last argument also takes Playwright's context options. Motion is reduced unless those say otherwise.
// game-page.js has the usual steps and waits, and player.js plays by keys and by ear.
// A visitor costs as much as ten clicks, so loop over cases within one. The files share a process: use no root hooks.
import assert from 'node:assert/strict';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { DIST, launchShell, serve, SITE } from './e2e.js';
import { ready, stored } from './game-page.js';
import { documentOf } from './host-page.js';
import { ownClipboard } from './own-clipboard.js';
import { showScreen } from './screens.js';
import { spaceOutClicks } from './space-out-clicks.js';
import { watch } from './watch.js';

/** Playwright waits for ever on a script that never settles. Generous, so that a busy machine fails no test. */
const LONGEST_VISIT_MS = 600_000;

const newFolder = () => mkdtemp(join(tmpdir(), 'reversi-site-'));
const remove = (folder) => rm(folder, { recursive: true, force: true, maxRetries: 5 });

const hostFolder = await newFolder();
await cp(DIST, hostFolder, { recursive: true, filter: (path) => ![SITE, join(DIST, 'lib')].includes(path) });
await writeFile(join(hostFolder, 'index.html'), documentOf(''));
const servers = await Promise.all([serve(SITE), serve(hostFolder), serve(ROOT)]);
let launching;
let hostPages = 0;

after(async () => {
  await Promise.all([launching?.then((browser) => browser.close()), ...servers.map(({ close }) => close())]);
  await remove(hostFolder);
});

export const [SITE_URL, HOST_URL, PROJECT_URL] = servers.map(({ url }) => url);
export const SITE_PAGES = ['', 'nook.html', 'arcade.html', 'embed.html', 'article.html', 'guidebook/'];
export const SMALL_PHONE = { width: 320, height: 640 };

/** A new visitor's blank page, which records what watch.js lists. `before(page)` prepares it. */
export async function newPage(t, { before, browser, ...options } = {}) {
  browser ??= await (launching ??= launchShell());
  const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-GB', ...options });
  const errors = [];
  const watchdog = setTimeout(() => context.close({ reason: 'The test took too long.' }), LONGEST_VISIT_MS);
  context.on('weberror', (thrown) => errors.push(thrown.error().stack));
  t.after(async () => {
    clearTimeout(watchdog);
    await context.close();
    assert.deepEqual(errors, []);
  });
  await context.addInitScript(watch);
  await context.addInitScript(spaceOutClicks);
  await context.addInitScript(ownClipboard);
  const page = await context.newPage();
  await before?.(page);
  return page;
}

/** A page of the built site, without its service worker. */
export async function visit(t, path, options) {
  const page = await newPage(t, { serviceWorkers: 'block', ...options });
  await page.goto(SITE_URL + path);
  return page;
}

/** The address of a new host's page: `body`, then the game's classic script. The other bundles lie beside it. */
export async function publish(body) {
  const name = `${hostPages++}.html`;
  const page = documentOf(`<link rel="icon" href="data:,">${body}<script src="reversi.iife.js"></script>`);
  await writeFile(join(hostFolder, name), page);
  return HOST_URL + name;
}

/** Takes a visitor's page to a host's page, having put the entries of `saved` in the game's database. */
export async function load(page, body, saved) {
  if (saved) await page.goto(HOST_URL).then(() => stored(page, saved));
  await page.goto(await publish(body));
  await ready(page);
  return page;
}

export const host = async (t, body, { saved, ...options } = {}) => load(await newPage(t, options), body, saved);

/** A host's page in another tab of the same visitor. */
export const newTab = async (page, body) => load(await page.context().newPage(), body);

/** Takes a visitor's page to one of screens.js. */
export const loadScreen = (page, name, options) => showScreen(page, PROJECT_URL, name, options);

export async function openScreen(t, name, { size, lang, dir, ...options } = {}) {
  const page = await newPage(t, options);
  await loadScreen(page, name, { size, lang, dir });
  return page;
}

/** A folder that lasts as long as the test: empty, or a copy of `source`. */
export async function scratchFolder(t, source) {
  const folder = await newFolder();
  t.after(() => remove(folder));
  if (source) await cp(source, folder, { recursive: true });
  return folder;
}

/** A server that lasts as long as the test. */
export async function serveDuring(t, folder, options) {
  const server = await serve(folder, options);
  t.after(server.close);
  return server;
}
