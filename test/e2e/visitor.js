// What the tests of coins and saves share: a site of their own pages, and a visitor with a fresh browser profile.
import assert from 'node:assert/strict';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { DIST, launch, serve } from '../support/e2e.js';

export const upTo = (transcript, moves) => transcript.slice(0, 2 * moves);

export const nook = (attributes = 'mode="easy"') => `<reversi-game reply-delay="0" ${attributes}></reversi-game>`;

/** A save that holds one round for each mode named. */
export function saveOf(transcripts, human = 'black') {
  const round = ([mode, transcript]) => [mode, { id: crypto.randomUUID(), seed: 1, human, transcript }];
  return { version: 1, rounds: Object.fromEntries(Object.entries(transcripts).map(round)) };
}

const PRELUDE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
<script>
  const events = [];
  for (const name of ['start', 'move', 'end', 'error']) {
    addEventListener('reversi-' + name, ({ detail }) => events.push({ name, ...detail }));
  }
  Object.defineProperty(window, 'game', { get: () => document.querySelector('reversi-game') });
  window.events = events;

  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    this.spoken = '';
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target.ariaLive) for (const node of addedNodes) this.spoken += node.textContent;
      }
    }).observe(root, { childList: true, subtree: true });
    return root;
  };
</script>`;

/** Writes `entries` straight into the game's database, and resolves to all that it holds. Runs in a page. */
function database(entries) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('reversi-elements');
    request.onupgradeneeded = () => request.result.createObjectStore('saves');
    request.onsuccess = () => {
      const transaction = request.result.transaction('saves', 'readwrite');
      const table = transaction.objectStore('saves');
      for (const [key, value] of Object.entries(entries)) table.put(value, key);
      const [keys, values] = [table.getAllKeys(), table.getAll()];
      transaction.onabort = reject;
      transaction.oncomplete = () =>
        resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
      request.result.close();
    };
  });
}

/** Starts a browser and a site for this file's tests. The result gives a test its visitor, and fails it on a page error. */
export function useSite(launchOptions) {
  let browser, folder, server;
  let pages = 0;
  before(async () => {
    folder = await mkdtemp(join(tmpdir(), 'reversi-site-'));
    for (const file of ['reversi.js', 'reversi.iife.js', 'reversi-coach.js'])
      await copyFile(join(DIST, file), join(folder, file));
    await writeFile(join(folder, 'index.html'), '<!doctype html><title>Blank</title>');
    [browser, server] = await Promise.all([launch(launchOptions), serve(folder)]);
  });
  after(() => Promise.all([browser.close(), server.close(), rm(folder, { recursive: true })]));

  async function publish(body) {
    const name = `${pages++}.html`;
    await writeFile(join(folder, name), `${PRELUDE}${body}<script src="reversi.iife.js"></script>`);
    return server.url + name;
  }

  return async (t, contextOptions) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...contextOptions });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
    let blank;
    return {
      context,
      publish,
      origin: new URL(server.url).origin,
      async open(body = nook(), { waits = true } = {}) {
        const page = await context.newPage();
        await page.goto(await publish(body));
        if (waits) await ready(page);
        return page;
      },
      async stored(entries = {}) {
        if (!blank) await (blank = await context.newPage()).goto(server.url);
        return blank.evaluate(database, entries);
      },
    };
  };
}

/** Markup after which a page's waits of ten seconds or more end only by `runOutOfPatience`. */
export const HOLD_LONG_TIMERS = `<script>{
  const [set, clear, held] = [setTimeout, clearTimeout, (window.held = new Set())];
  window.setTimeout = (run, ms) => (ms >= 10000 ? (held.add(run), run) : set(run, ms));
  window.clearTimeout = (timer) => held.delete(timer) || clear(timer);
}</script>`;

export const runOutOfPatience = (page) => page.evaluate(() => window.held.forEach((run) => run()));

export const ready = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll('reversi-game')].map(({ ready }) => ready)));

export const reload = (page) => page.reload().then(() => ready(page));

export const stateOf = (page) => page.evaluate(() => window.game.state);

export const recordsOf = (page) => page.evaluate(() => window.game.records);

export const eventsOf = (page, name) =>
  page.evaluate((name) => window.events.filter((event) => event.name === name), name);

export const button = (scope, name) => scope.getByRole('button', { name: new RegExp(`^${name}`) });

/** Waits until every purse in `scope` shows this balance. */
export async function showsCoins(scope, coins) {
  const purses = await scope.locator('coin-wallet').all();
  assert.ok(purses.length);
  for (const purse of purses) await purse.getByRole('img', { name: `${coins} coins`, exact: true }).waitFor();
}

/** Waits until the player can read `text`. */
export const sees = (scope, text) => scope.locator('.screen').getByText(text).waitFor();

/** Waits until the page's first game has spoken `text`, and counts how often it has. */
export async function timesSpoken(page, text) {
  const times = await page.waitForFunction((text) => window.game.spoken.split(text).length - 1, text, { polling: 20 });
  return times.jsonValue();
}

export const reaches = (page, moves) =>
  page.waitForFunction((moves) => window.game.state.transcript.length === 2 * moves, moves, { polling: 20 });

/** Clicks a legal square, and waits for the computer's one reply. */
export async function playTurn(page) {
  const { legal, transcript } = await stateOf(page);
  await page.locator(`#${legal[0]}`).click();
  await reaches(page, transcript.length / 2 + 2);
}
