// dist/reversi.css repeats the tags' heights, so this holds the two together.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host } from '../support/browser.js';
import { GAMES } from '../support/games.js';

const WIDTHS = [300, 390, 600, 760, 1200];
/** For each tag, by how many pixels the room held may be out. */
const TAGS = [
  ['<reversi-game><a slot="actions" href="/">Shop</a></reversi-game>', 0],
  ['<reversi-game edition="arcade"></reversi-game>', 0],
  ['<reversi-game hidden></reversi-game>', 0],
  ['<reversi-board></reversi-board>', 0],
  ['<coin-wallet></coin-wallet>', 0],
  ['<reversi-menu></reversi-menu>', 24],
  [`<reversi-replay>${GAMES.G}</reversi-replay>`, 40],
  ['<reversi-puzzle daily></reversi-puzzle>', 40],
];

test('reversi.css holds each tag’s room, and a tag has its height as soon as it is defined', async (t) => {
  const page = await host(t, '<link rel="stylesheet" href="reversi.css" />');
  const heights = await page.evaluate(
    async ([widths, tags]) => {
      // A document of its own, in which nothing is defined yet.
      const frame = Object.assign(document.createElement('iframe'), { width: 1300 });
      const boxes = widths.flatMap((width) => tags.map((tag) => `<div style="width:${width}px">${tag}</div>`));
      frame.srcdoc = `<!doctype html><link rel="stylesheet" href="reversi.css">${boxes.join('')}`;
      await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
      const inner = frame.contentWindow;
      const measure = () => [...inner.document.body.children].map((box) => box.firstChild.offsetHeight);
      const held = measure();
      await inner.eval("Promise.all([import('./reversi.js'), import('./reversi-article.js')])");
      await new Promise(requestAnimationFrame);
      return measure().map((drawn, index) => [held[index], drawn]);
    },
    [WIDTHS, TAGS.map(([tag]) => tag)],
  );
  const misses = WIDTHS.flatMap((width) => TAGS.map((tag) => [width, ...tag])).flatMap(([width, tag, slack], index) => {
    const [held, drawn] = heights[index];
    return Math.abs(held - drawn) > slack ? `${tag.slice(0, 30)} at ${width}: ${held} held, ${drawn} drawn` : [];
  });
  assert.deepEqual(misses, []);
});
