// What the tests of the standalone site share.
import assert from 'node:assert/strict';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { launch, serve, SITE } from '../support/e2e.js';

export const PAGES = ['', 'nook.html', 'arcade.html', 'embed.html', 'guidebook/'];
export const SMALL_PHONE = { width: 320, height: 640 };

/** A browser and a server for one file's tests. `visit(t, path, options)` opens a page as a new visitor. */
export async function startSite() {
  const [browser, server] = await Promise.all([launch(), serve(SITE)]);
  after(() => Promise.all([browser.close(), server.close()]));

  async function newPage(t, options) {
    const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-GB', ...options });
    const errors = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().message));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    return context.newPage();
  }

  async function visit(t, path, { before, ...options } = {}) {
    const page = await newPage(t, { serviceWorkers: 'block', ...options });
    await before?.(page);
    await page.goto(server.url + path);
    return page;
  }
  return { url: server.url, newPage, visit };
}

/** A folder that lasts as long as the test: empty, or a copy of `source`. */
export async function scratchFolder(t, source) {
  const folder = await mkdtemp(join(tmpdir(), 'reversi-site-'));
  t.after(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  if (source) await cp(source, folder, { recursive: true });
  return folder;
}

export async function serveDuring(t, folder, options) {
  const server = await serve(folder, options);
  t.after(server.close);
  return server;
}

/** Waits until the game is drawn and its state has these values. Resolves to the whole state. */
export async function gameShows(page, wanted = {}) {
  const state = await page.waitForFunction((wanted) => {
    const game = document.querySelector('reversi-game');
    const isDrawn = game?.shadowRoot?.querySelector('[part~=title]');
    return isDrawn && Object.entries(wanted).every(([key, value]) => game.state[key] === value) && game.state;
  }, wanted);
  return state.jsonValue();
}

/** Plays the opening move by a click, and waits for the computer's. */
export async function computerAnswers(page) {
  await gameShows(page, { screen: 'round', transcript: '' });
  await page.locator('#f5').click();
  await page.waitForFunction(() => document.querySelector('reversi-game').state.transcript.length === 4);
}
