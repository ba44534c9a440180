// What the Orca tests share: one Orca and one page, and the ways to press keys and listen.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { launch, serve } from '../support/e2e.js';
import { visit } from '../support/player.js';
import { showScreen } from '../support/screens.js';
import { Orca } from './orca.js';

export const orca = new Orca();
let browser;
export let server, page;

before(async () => {
  await orca.start();
  server = await serve(ROOT);
  browser = await launch({ headless: false, args: ['--force-renderer-accessibility'] });
  page = await browser.newPage();
});

after(async () => {
  orca.stop();
  await Promise.all([browser?.close(), server?.close()]);
});

/** Opens a game, with focus on a button of the host's just before it. */
export async function open(attributes) {
  await visit(
    page,
    `${server.url}dist/`,
    `<button>Before</button><reversi-game seed="1" ${attributes}></reversi-game>`,
  );
  await orca.hear(/Host/);
  await startAt(page.getByRole('button', { name: 'Before' }), /Before/);
}

/** Puts focus on something, and waits for Orca to say `expected` of it. */
export async function startAt(locator, expected) {
  // A new window's focus is in its address bar.
  await page.bringToFront();
  await locator.focus();
  await orca.hear(expected);
}

/** Puts focus on the first button whose name begins with `name`, which is quicker than Tab. */
export const goTo = (name) =>
  startAt(page.getByRole('button', { name: new RegExp(`^${name}`) }).first(), new RegExp(name));

/** Opens one of screens.js, with focus on the button whose name begins with `name`. */
export async function openScreen(screen, name, size) {
  await showScreen(page, server.url, screen, { size });
  await orca.hear(/./);
  await goTo(name);
}

/** The same for a page of the built site. */
export async function openSite(path, name) {
  await page.goto(`${server.url}dist/site/${path}`);
  await orca.hear(/./);
  await goTo(name);
}

/** Presses a key, and checks Orca's words: all of them against a text, or some against a pattern. */
export async function press(t, key, expected) {
  const said = await orca.press(key, expected instanceof RegExp ? expected : new RegExp(expected.slice(-8)));
  t.diagnostic(`[${key}] ${said}`);
  if (typeof expected === 'string') assert.equal(said, expected);
}

export async function tabTo(t, expected, key = 'Tab') {
  for (let presses = 0; presses < 14; presses++) {
    const said = await orca.press(key);
    t.diagnostic(`[${key}] ${said}`);
    if (expected.test(said)) return;
  }
  assert.fail(`${key} never reached ${expected}.`);
}
