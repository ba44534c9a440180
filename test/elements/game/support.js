import { fixture, html } from '@open-wc/testing';
import { emulateMedia, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import '../../../src/index.js';
import { MemoryStore } from '../../../src/storage/store.js';
import { storedWallet } from '../../../src/wallet/stored-wallet.js';
import { spaceOutClicks } from '../../support/space-out-clicks.js';

const EVENTS = ['screen', 'start', 'move', 'pass', 'end', 'undo', 'home', 'error'];

// Taken now, since some tests watch the page's timers.
const { setTimeout } = window;

export async function until(condition, what = String(condition)) {
  for (const limit = Date.now() + 20_000; !condition(); await new Promise((resolve) => setTimeout(resolve, 5))) {
    if (Date.now() > limit) throw new Error(`Gave up waiting for ${what}`);
  }
}

/** The test runner cannot emulate media in Firefox, which therefore always moves. */
const setMotion = (reducedMotion) => navigator.userAgent.includes('Firefox') || emulateMedia({ reducedMotion });

spaceOutClicks();
await setViewport({ width: 800, height: 1100 });
await setMotion('reduce');
// The next file gets the same tab.
window.after(() => setMotion('no-preference'));

/** Runs `act` with the game's animations on. They are costly to draw, so they are otherwise off. */
export async function withMotion(act) {
  await setMotion('no-preference');
  await act().finally(() => setMotion('reduce'));
}

/** A game with saves and coins of its own, not yet on the page. `heard` gathers its events as [type, detail]. */
export function create(properties = {}) {
  const game = document.createElement('reversi-game');
  const own = { storageKey: crypto.randomUUID(), wallet: storedWallet(new MemoryStore()) };
  Object.assign(game, { replyDelay: 0, seed: 1, muted: true, heard: [], ...own, ...properties });
  for (const type of EVENTS) game.addEventListener(`reversi-${type}`, ({ detail }) => game.heard.push([type, detail]));
  return game;
}

export async function mount(properties) {
  const host = await fixture(html`<div style="width: 400px"></div>`);
  const game = host.appendChild(create(properties));
  await game.ready;
  return game;
}

export const heard = (game, type) => game.heard.filter(([each]) => each === type).map(([, detail]) => detail);

export const find = (game, selector) => game.shadowRoot.querySelector(selector);

export const everyElement = (root) =>
  [...root.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? everyElement(each.shadowRoot) : [])]);

export const cell = (game, square) => find(game, 'reversi-board').shadowRoot.getElementById(square);

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

export const status = (game) => textOf(find(game, '[part=status], [part=end-card]'));

export const showsCoins = (game, coins) =>
  until(
    () => find(game, 'coin-wallet').shadowRoot.querySelector('[role=img]')?.ariaLabel === `${coins} coins`,
    `${coins} coins`,
  );

/** The button whose name begins with `name`, in the dialog if one is open. */
export function button(game, name) {
  const scope = find(game, 'dialog') ?? find(game, 'reversi-menu')?.shadowRoot ?? game.shadowRoot;
  const isNamed = (each) => (each.ariaLabel ?? textOf(each)).startsWith(name) && !each.closest('[inert]');
  return [...scope.querySelectorAll('button')].find(isNamed);
}

export function click(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
}

export async function press(game, name) {
  await until(() => button(game, name), `a button named ${name}`);
  await click(button(game, name));
}

export const byClick = (game, square) => click(cell(game, square));

export const byKeys = async (game, square) => {
  await sendKeys({ type: square });
  await sendKeys({ press: 'Enter' });
};

const isPersonsTurn = ({ turn, human }) => turn !== null && turn === (human ?? turn);

export async function personsTurn(game) {
  await until(() => game.state.result || isPersonsTurn(game.state), 'the person’s turn');
  await game.updateComplete;
}

/** Plays the person's first legal move through `place`, and waits for their next turn. */
export async function playTurn(game, place) {
  await personsTurn(game);
  const { legal, transcript } = game.state;
  await place(game, legal[0]);
  await until(() => game.state.transcript.startsWith(transcript + legal[0]), `the move ${legal[0]}`);
  await personsTurn(game);
}

export async function playOut(game, place) {
  while (!game.state.result) await playTurn(game, place);
}

/** Keeps questions from the worker until `release`, which resolves once it has answered them all. */
export function holdWorker() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (request) {
    held.push({ worker: this, request });
  };
  const restore = () => (Worker.prototype.postMessage = postMessage);
  async function release() {
    restore();
    for (const { worker, request } of held.filter(({ worker }) => worker.running)) {
      const before = worker.answers;
      worker.postMessage(request);
      await until(() => worker.answers > before, 'the held answer');
    }
  }
  return { held, release, restore };
}
