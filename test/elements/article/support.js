import { fixture, html } from '@open-wc/testing';
import '../../../src/article.js';
import { Position } from '../../../src/engine/position.js';

/** The tag that `markup` makes, once it is complete. `heard` gathers its events as [type, detail]. */
export async function mount(markup) {
  const host = await fixture(html`<div style="width: 400px"></div>`);
  const heard = [];
  for (const type of ['step', 'attempt', 'solved', 'error', 'select']) {
    host.addEventListener(`reversi-${type}`, ({ detail }) => heard.push([type, detail]));
  }
  host.innerHTML = markup;
  const tag = Object.assign(host.firstElementChild, { heard });
  await tag.updateComplete;
  return tag;
}

export const after = (...moves) => String(moves.reduce((position, move) => position.play(move), Position.start));

export const part = (tag, name) => tag.shadowRoot.querySelector(`[part=${name}]`);

export const words = (tag, name) => part(tag, name).textContent.replace(/\s+/g, ' ').trim();

export const cell = (tag, square) => part(tag, 'board').shadowRoot.getElementById(square);

export const button = (tag, name) =>
  [...tag.shadowRoot.querySelectorAll('button')].find((each) => (each.ariaLabel ?? each.textContent).trim() === name);

export const errorCodes = (tag) => tag.heard.filter(([type]) => type === 'error').map(([, { code }]) => code);

/** Resolves once the tag and its board are drawn. */
export const drawn = (tag) => tag.updateComplete.then(() => part(tag, 'board')?.updateComplete);
