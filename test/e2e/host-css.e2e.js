import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openScreen } from '../support/browser.js';
import { boardBox } from '../support/game-page.js';
import { layoutFaults } from '../support/layout-faults.js';
import { SIZES, swapScreen } from '../support/screens.js';

const COLUMN = { width: 1000, height: 900, isAuto: true };
const THEMING = readFileSync(new URL('../../docs/theming.md', import.meta.url), 'utf8');
const documented = (pattern) => [...THEMING.split('## Properties')[1].matchAll(pattern)].map(([, name]) => name);

async function withCss(page, content, look) {
  const style = await page.addStyleTag({ content });
  const seen = await look();
  await style.evaluate((element) => element.remove());
  return seen;
}

/** Runs in a page: the place, type and colours of everything drawn. */
function appearance() {
  const NAMES = ['color', 'background', 'border-color', 'font', 'letter-spacing', 'text-transform', 'text-align'];
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  const table = document.querySelector('reversi-game').shadowRoot.querySelector('[part=table]');
  return [table, ...within(table)].map((element) => {
    const style = getComputedStyle(element);
    const values = [...NAMES, 'fill', 'stroke', 'stop-color', 'outline-color'].map((name) =>
      style.getPropertyValue(name),
    );
    return JSON.stringify([element.localName, element.getBoundingClientRect(), values]);
  });
}

/** For each style sheet in turn, the first lines of `appearance` that it changes. */
function changesUnder(page, sheets) {
  function compare(look, sheets) {
    const usual = look();
    return sheets.map((textContent) => {
      const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent }));
      const changed = look().filter((line, index) => line !== usual[index]);
      style.remove();
      return { css: textContent, changed: changed.slice(0, 3) };
    });
  }
  return page.evaluate(`(${compare})(${appearance}, ${JSON.stringify(sheets)})`);
}

const HOSTS = [
  ['a column', 'main { width: 400px }', { width: 400 }],
  ['a fixed height', 'reversi-game { height: 420px }', { width: 1000, height: 420 }],
  ['a most height', 'reversi-game { max-height: 420px }', { width: 1000, height: 420 }],
  ['a least height', 'reversi-game { min-height: 1100px }', { width: 1000, height: 1100 }],
  ['a flex row', "main { display: flex } main::before { content: ''; flex: 0 0 640px }", { width: 360 }],
  ['a flex column', 'main { display: flex; flex-flow: column; height: 500px }', { height: 500 }],
  ['a grid cell', 'main { display: grid; grid-template: 600px / 1fr 2fr; gap: 10px }', { width: 330, height: 600 }],
  ['a box that fits its content', 'main { float: left }', { width: 384 }],
];

for (const edition of ['nook', 'arcade']) {
  test(`the game fills the box that a host gives it, with a square board: ${edition}`, async (t) => {
    const page = await openScreen(t, `${edition}-round`, { size: COLUMN });
    for (const [host, css, expected] of HOSTS) {
      await withCss(page, css, async () => {
        await page.locator('reversi-game').evaluate((game) => game.scrollBy(0, 100));
        const tag = await page.locator('reversi-game').boundingBox();
        const board = await boardBox(page);
        assert.deepEqual(tag, { ...tag, ...expected }, host);
        assert.deepEqual(await page.locator('[part=table]').boundingBox(), tag, host);
        assert.ok(Math.abs(board.width - board.height) < 1, host);
        assert.ok(board.width > 0.65 * Math.min(tag.width, tag.height), `${host}: a board of ${board.width}px`);
        assert.ok(board.y + board.height <= tag.y + tag.height, host);
        assert.deepEqual(await page.evaluate(layoutFaults), [], host);
      });
    }
  });
}

test("a host's type, colours, variables and resets change nothing", async (t) => {
  const page = await openScreen(t, 'nook-menu');
  for (const screen of ['nook-menu', 'nook-rules', 'arcade-round']) {
    await swapScreen(page, screen);
    const sheets = [
      'html { font-size: 4px }',
      'html { font-size: 40px; color-scheme: dark }',
      '* { margin: 0; padding: 0; border: 0 solid; box-sizing: border-box; font: inherit; vertical-align: baseline }',
      'main { color: red; font: italic 900 30px/3 cursive; letter-spacing: 4px; word-spacing: 1em; text-indent: 2em }',
      'main { text-align: right; text-transform: uppercase; white-space: pre; word-break: break-all; fill: red }',
      'main { --ink: red; --accent: red; --focus: red; --room: 9em; --side: 1px; --board: 1px; --tint: red }',
    ];
    for (const { css, changed } of await changesUnder(page, sheets)) assert.deepEqual(changed, [], `${screen}: ${css}`);
  }
});

test("in a host's modal the game has a size, and Escape closes only its question", async (t) => {
  const page = await openScreen(t, 'nook-round', { size: COLUMN });
  await page.locator('reversi-game').evaluate((game) => {
    const modal = document.body.appendChild(Object.assign(document.createElement('dialog'), { id: 'modal' }));
    modal.append(game);
    modal.showModal();
  });
  assert.ok((await boardBox(page)).width > 300);
  await page.locator('.restart').click();
  await page.locator('[part=dialog] :focus').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('[part=dialog]').waitFor({ state: 'detached' });
  assert.equal(await page.locator('#modal').isVisible(), true);
  await page.keyboard.press('Escape');
  await page.locator('#modal').waitFor({ state: 'hidden' });
});

test('every documented property and part takes effect', async (t) => {
  const properties = documented(/^\| `(--reversi-[a-z-]+)`/gm);
  const parts = documented(/^\| `([a-z][a-z-]+)`/gm);
  assert.ok(properties.length && parts.length);
  const unproven = new Set([
    ...properties.map((name) => `reversi-game { ${name}: ${name.endsWith('font') ? 'cursive' : '#123456'} }`),
    ...parts.map((name) => `reversi-game::part(${name}) { outline-color: #123456; letter-spacing: 1px }`),
  ]);
  const page = await openScreen(t, 'nook-menu', { size: SIZES.desktop });
  for (const screen of ['nook-restart-question', 'nook-menu', 'nook-win', 'arcade-round']) {
    await swapScreen(page, screen);
    for (const { css, changed } of await changesUnder(page, [...unproven])) if (changed.length) unproven.delete(css);
  }
  assert.deepEqual([...unproven], []);
});
