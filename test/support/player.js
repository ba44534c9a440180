// A player who has only a keyboard and a screen reader: real keys in, announcements and the accessibility tree out.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { host } from './browser.js';

const TIMEOUT_MS = 30_000;

/** Resolves to what `read` gives, once that matches `expected`. */
export async function eventually(read, expected) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const text = await read();
    if (expected.test(text)) return text;
    assert.ok(Date.now() < deadline, `Expected ${expected}, but have "${text}".`);
    await sleep(20);
  }
}

/** Loads a host's page with `body` as its main content, and waits for the game in it. */
export async function visit(page, base, body) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
    <main><h1>Host</h1>${body}</main><script type="module" src="reversi.js"></script></html>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(`${base}host.html`);
  await page.locator('reversi-game').evaluate((game) => game.ready);
}

class Player {
  #devtools;
  #messagesHeard = 0;

  constructor(page, devtools) {
    this.page = page;
    this.#devtools = devtools;
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What was announced since the last call, once it matches. */
  async hear(expected) {
    let messages;
    await eventually(async () => {
      messages = await this.page.evaluate((from) => window.heard.slice(from), this.#messagesHeard);
      return messages.join(' ');
    }, expected);
    this.#messagesHeard += messages.length;
    return messages.join(' ');
  }

  /** The names of everything with a role, as the browser gives them to a screen reader. */
  async names(role) {
    const { nodes } = await this.#devtools.send('Accessibility.getFullAXTree');
    return nodes.filter((node) => !node.ignored && node.role?.value === role).map(({ name }) => name.value);
  }

  /** The name of what has focus. */
  async focused() {
    const { result } = await this.#devtools.send('Runtime.evaluate', {
      expression:
        '(function within(root) { const at = root?.activeElement; return at && (within(at.shadowRoot) ?? at) })(document)',
    });
    const query = { objectId: result.objectId, fetchRelatives: false };
    const { nodes } = await this.#devtools.send('Accessibility.getPartialAXTree', query);
    return nodes[0].name?.value.trim() ?? '';
  }

  isOn(expected) {
    return eventually(() => this.focused(), expected);
  }

  async tabTo(expected, key = 'Tab') {
    const passed = [];
    while (passed.length < 12) {
      await this.press(key);
      passed.push(await this.focused());
      if (expected.test(passed.at(-1))) return;
    }
    assert.fail(`${key} never reached ${expected}, only: ${passed.join('; ')}`);
  }

  /** For checking only: a player cannot see this. */
  state() {
    return this.page.locator('reversi-game').evaluate((game) => game.state);
  }
}

/** A new player at a host's page that has `body` as its main content. `options` are those of `host`. */
export async function newPlayer(t, body, options) {
  const page = await host(t, `<main><h1>Host</h1>${body}</main>`, options);
  return new Player(page, await page.context().newCDPSession(page));
}

export const ON_BOARD = /^[a-h][1-8], /;
export const RESULT = /, \d+ to \d+\./;
export const TURN_OR_RESULT = /(Your|Ruby’s|Sapphire’s) turn\.|, \d+ to \d+\./;
