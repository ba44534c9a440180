import assert from 'node:assert/strict';
import { appendFile, cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { test } from 'node:test';
import { writeServiceWorker } from '../../scripts/build-site.mjs';
import { newPage, scratchFolder, serveDuring } from '../support/browser.js';
import { SITE } from '../support/e2e.js';
import { button, computerAnswers, gameShows } from '../support/game-page.js';
import { assertMasterPlays } from '../support/host-page.js';

const SITE_FILES = (await readdir(SITE, { recursive: true }))
  .filter((file) => extname(file) && file !== 'service-worker.js')
  .map((file) => `/${file.replaceAll(sep, '/')}`)
  .sort();

/** Opens a page, and waits for its word that the site is ready offline. Resolves to that notice's box. */
async function visitOnline(page, address) {
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      const notice = document.querySelector('.site-notice[role=status]');
      if (notice?.textContent === 'Ready to play offline') window.readyNotice = notice.getBoundingClientRect().toJSON();
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  await page.goto(address);
  return (await page.waitForFunction(() => window.readyNotice)).jsonValue();
}

async function everyPageLoads(page, url) {
  for (const [path, sign] of [
    ['?x=1', 'coin-wallet [part~=purse]'],
    ['guidebook', 'reversi-board .piece'],
    ['embed.html', 'reversi-menu button'],
    ['nook', 'reversi-menu .main'],
    ['arcade.html', 'reversi-board .piece'],
  ]) {
    await page.goto(url + path);
    await page.locator(sign).first().waitFor();
  }
}

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists
      .flat()
      .map(({ url }) => new URL(url).pathname)
      .sort();
  });

for (const [path, width, height] of [
  ['', 320, 454],
  ['nook.html?mode=easy', 320, 568],
  ['arcade.html', 568, 320],
  ['embed.html', 320, 454],
  ['guidebook/', 568, 320],
]) {
  test(`one visit to /${path} keeps the whole site, and says so over no control at ${width}x${height}`, async (t) => {
    const [page, server] = await Promise.all([newPage(t, { viewport: { width, height } }), serveDuring(t, SITE)]);
    const { left, top, right, bottom } = await visitOnline(page, server.url + path);
    assert.deepEqual(await cachedFiles(page), SITE_FILES);
    assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height);
    const controls = await page
      .locator('a, button, select, input, td')
      .evaluateAll((all) => all.map((each) => ({ name: each.textContent, ...each.getBoundingClientRect().toJSON() })));
    const covered = controls.filter(
      (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top,
    );
    assert.deepEqual(covered, []);
  });
}

test('Lost cache: one online visit brings offline play back', async (t) => {
  const [page, server] = await Promise.all([newPage(t), serveDuring(t, SITE)]);
  await visitOnline(page, server.url);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

  await visitOnline(page, `${server.url}nook.html`);
  await gameShows(page);
  assert.deepEqual(await cachedFiles(page), SITE_FILES);
  await server.close();
  await everyPageLoads(page, server.url);
  await computerAnswers(page);
});

test("Sub-folder: all works offline, and a neighbour's caches survive", async (t) => {
  const root = await scratchFolder(t);
  await cp(SITE, join(root, 'games/reversi'), { recursive: true });
  await writeFile(join(root, 'index.html'), '<title>Neighbour</title>');
  const [page, server] = await Promise.all([newPage(t), serveDuring(t, root)]);
  const url = `${server.url}games/reversi/`;
  const neighbours = ['chess', `workbox-precache-v2-${server.url}`, `workbox-precache-v2-${url}extras/`];
  await page.goto(server.url);
  await page.evaluate(async (names) => {
    for (const name of names) await (await caches.open(name)).put('/theirs', new Response(name));
  }, neighbours);

  await visitOnline(page, url);
  await server.close();
  await page.goto(`${url}nook.html`);
  await button(page, 'Today’s puzzle').click();
  await page.locator('reversi-puzzle reversi-board').waitFor();
  await page.evaluate(() => window.game.menu());
  await assertMasterPlays(page.locator('reversi-game'), { answeredBy: 'worker.js' });
  await everyPageLoads(page, url);
  await computerAnswers(page);
  assert.equal((await cachedFiles(page)).filter((file) => file === '/theirs').length, neighbours.length);
  await assert.rejects(page.goto(server.url), /ERR_CONNECTION_REFUSED/);
});

test('an embedded tag registers no service worker', async (t) => {
  const folder = await scratchFolder(t, SITE);
  const host = '<script type="module" src="reversi.js"></script><reversi-game mode="easy"></reversi-game>';
  await writeFile(join(folder, 'host.html'), host);
  const [page, server] = await Promise.all([newPage(t), serveDuring(t, folder)]);
  await page.goto(`${server.url}host.html`);
  await computerAnswers(page);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

/** Marks a page and two scripts with a version, so that a mixture would show. */
async function publish(folder, version) {
  await cp(SITE, folder, { recursive: true });
  const mark = `;(globalThis.versions ??= []).push(${version});`;
  await appendFile(join(folder, 'nook.html'), `<script>${mark}</script>`);
  for (const script of ['reversi.js', 'games/main.js']) await appendFile(join(folder, script), mark);
  await writeServiceWorker(folder);
}

const versionsOf = async (page) =>
  (await page.waitForFunction(() => window.versions?.length === 3 && window.versions)).jsonValue();

/** Has the browser look for a new version. Resolves to the state in which that version's worker settles. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const settled = new Promise((resolve) => {
      registration.onupdatefound = () =>
        (registration.installing.onstatechange = ({ target }) => resolve(target.state));
    });
    await registration.update();
    return settled;
  });

async function midGame(t) {
  const folder = await scratchFolder(t);
  await publish(folder, 1);
  const [page, server] = await Promise.all([newPage(t), serveDuring(t, folder, { prefix: 'site' })]);
  await visitOnline(page, `${server.url}nook.html?mode=easy`);
  await computerAnswers(page);
  return { folder, page, server, transcript: (await gameShows(page)).transcript };
}

/** Closes the site's page and its server, and opens the game again once a waiting version has taken over. */
async function relaunchOffline(page, server) {
  // A page of the origin outside the site's folder can watch the change without holding it up.
  const next = await page.context().newPage();
  await next.goto(new URL('/elsewhere', server.url).href);
  await server.close();
  await page.close();
  await next.evaluate(async (url) => {
    const { waiting } = await navigator.serviceWorker.getRegistration(url);
    if (waiting) await new Promise((resolve) => (waiting.onstatechange = resolve));
  }, server.url);
  await next.goto(`${server.url}nook.html?mode=easy`);
  return next;
}

test('Update: nothing reloads mid-game, and the next launch is wholly new, offline too', async (t) => {
  const { folder, page, server, transcript } = await midGame(t);
  await publish(folder, 2);
  assert.equal(await update(page), 'installed');
  assert.ok(await page.evaluate(() => window.readyNotice), 'the page was not loaded again');
  await page.reload();
  assert.deepEqual(await versionsOf(page), [1, 1, 1]);

  const next = await relaunchOffline(page, server);
  assert.deepEqual(await versionsOf(next), [2, 2, 2]);
  await gameShows(next, { transcript });
});

test('Half a release: with a file missing or old, the old version stays whole, and the next visit mends it', async (t) => {
  const { folder, page, server, transcript } = await midGame(t);
  const old = await scratchFolder(t, folder);
  const whole = await scratchFolder(t);
  await publish(whole, 2);
  for (const spoil of [
    () => rm(join(folder, 'games/main.js')),
    ...['games/main.js', 'nook.html', 'reversi.js'].map((file) => () => cp(join(old, file), join(folder, file))),
  ]) {
    await cp(whole, folder, { recursive: true });
    await spoil();
    assert.equal(await update(page), 'redundant');
  }
  await page.reload();
  assert.deepEqual(await versionsOf(page), [1, 1, 1]);

  await cp(whole, folder, { recursive: true });
  await page.reload();
  await page.evaluate(async () => (window.registration = await navigator.serviceWorker.ready));
  await page.waitForFunction(() => window.registration.waiting);
  const next = await relaunchOffline(page, server);
  assert.deepEqual(await versionsOf(next), [2, 2, 2]);
  await gameShows(next, { transcript });
});

test('Half a release: a first visit stores no old file, and the next stores a page that the host has edited', async (t) => {
  const folder = await scratchFolder(t, SITE);
  await appendFile(join(folder, 'reversi.js'), '// of another release');
  const [page, server] = await Promise.all([newPage(t), serveDuring(t, folder)]);
  const warned = page.waitForEvent('console', (message) => message.text().includes('not stored for offline use'));
  await page.goto(server.url);
  await warned;
  assert.ok(!(await cachedFiles(page)).includes('/reversi.js'));

  await cp(SITE, folder, { recursive: true });
  const html = await readFile(join(folder, 'nook.html'), 'utf8');
  await writeFile(join(folder, 'nook.html'), html.replace('</body>', '<!-- by the host --></body>'));
  await visitOnline(page, server.url);
  assert.deepEqual(await cachedFiles(page), SITE_FILES);
});
