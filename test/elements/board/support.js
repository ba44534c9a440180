import { fixture, html } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../../src/board.js';
import { parseTranscript, SQUARES } from '../../../src/engine/notation.js';
import { Position } from '../../../src/engine/position.js';

/** The position string after a transcript. */
export const after = (transcript) =>
  String(parseTranscript(transcript).reduce((position, square) => position.play(square), Position.start));

export async function update(board, properties) {
  await Object.assign(board, properties).updateComplete;
  return board;
}

/** An interactive board, 400 px wide, between two fields of its host. */
export async function mount(properties = {}) {
  const host = await fixture(
    html`<div style="width: 400px">
      <input aria-label="Before" /><reversi-board interactive></reversi-board><input aria-label="After" />
    </div>`,
  );
  return update(listen(host.querySelector('reversi-board')), properties);
}

export const cell = (board, square) => board.shadowRoot.getElementById(square);

export const nameOf = (board, square) => cell(board, square).ariaLabel;

export const focused = (board) => board.shadowRoot.activeElement?.id;

export const squaresWith = (board, selector) => SQUARES.filter((square) => cell(board, square).querySelector(selector));

/** The pieces as drawn, in the 64 characters of a position string. */
export function drawn(board) {
  const has = (square, side) => cell(board, square).querySelector(`.stone .${side}`);
  return SQUARES.map((square) => (has(square, 'black') ? 'X' : has(square, 'white') ? 'O' : '-')).join('');
}

const heard = new WeakMap();

/** Gathers messages as they come, since the live region drops the old ones. */
function listen(board) {
  heard.set(board, []);
  new MutationObserver((changes) => {
    const added = changes.filter(({ target }) => target.ariaLive).flatMap(({ addedNodes }) => [...addedNodes]);
    heard.get(board).push(...added.map((message) => message.textContent.trim()));
  }).observe(board.shadowRoot, { subtree: true, childList: true });
  return board;
}

export const spoken = (board) => heard.get(board);

/** A list that gathers the details of the board's events of one type. */
export function record(board, type) {
  const details = [];
  board.parentElement.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

export function pointAt(board, square, type = 'click') {
  const { x, y, width, height } = cell(board, square).getBoundingClientRect();
  return sendMouse({ type, position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
}
