import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { registerPlugin } from '../../../src/plugins/registry.js';
import { browserStore } from '../../../src/storage/browser-store.js';
import { MemoryStore } from '../../../src/storage/store.js';
import { GAMES } from '../../support/games.js';
import { button, cell, create, everyElement, find, mount, press, textOf, until } from './support.js';

const SIZES = ['320x568', '375x553', '390x720', '412x840', '820x1100'];
const CONTROLS = 'button, a, summary, td:has(.dot), .backdrop';

/** A coach's page, whose buttons count their presses. */
function createPage() {
  const page = document.createElement('div');
  page.innerHTML = '<button>Once </button><button data-repeats>Step </button>';
  page.onclick = ({ target }) => (target.textContent += '+');
  return page;
}

const open = (name) => (game) => button(game, name).click();
const play = (moves) => async (game) => {
  for (const square of moves.match(/../g)) await game.play(square);
};
async function placeTwoGems(game) {
  game.replyDelay = 0;
  for (const length of [4, 8]) {
    await game.play(game.state.legal[0]);
    await until(() => game.state.transcript.length === length);
  }
  game.replyDelay = 60_000;
}

const ARCADE = { edition: 'arcade' };

/** The tag's properties, then the steps that lead to the screen. */
const SCREENS = {
  menu: [{}],
  'paid round': [{ mode: 'easy' }, placeTwoGems],
  'Restart’s question': [{ mode: 'easy' }, placeTwoGems, open('Restart')],
  rules: [{ mode: 'two-players' }, open('How to play')],
  'end card': [{ mode: 'two-players', moves: GAMES.D }],
  'coach’s page': [{}, (game) => game.review('f5')],
  Arcade: [ARCADE, play('f5')],
  'Arcade’s question': [ARCADE, play('f5'), open('New game')],
};

/** The controls, with one square for all. Some may be hidden or covered. */
function controlsOf(game) {
  const scope = find(game, '.backdrop')?.parentElement ?? game.shadowRoot;
  const all = [...everyElement(scope)].filter((each) => each.matches(CONTROLS));
  const square = all.find((each) => each.matches('td'));
  return all.filter((each) => each === square || !each.matches('td, [data-repeats]'));
}

function elementAt(x, y, root = document) {
  const found = root.elementFromPoint(x, y);
  // Firefox gives null where only the host of a shadow root lies.
  return (found?.shadowRoot && found.shadowRoot !== root && elementAt(x, y, found.shadowRoot)) || found;
}

/** Where a finger reaches the control, if it can. */
function pointOn(control) {
  control.scrollIntoView({ block: 'nearest' });
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + (control.matches('.backdrop') ? 4 : box.height / 2)];
  return control.contains(elementAt(x, y)) ? { x, y } : undefined;
}

/** A tap on whatever lies at a point. It is dated, so that the machine's speed plays no part. */
function tap({ x, y }, time) {
  const init = { clientX: x, clientY: y, detail: 1, bubbles: true, composed: true, cancelable: true };
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    elementAt(x, y).dispatchEvent(Object.defineProperty(new PointerEvent(type, init), 'timeStamp', { value: time }));
  }
}

/** All that a tap can change, once it has. */
async function outcome(game) {
  await game.updateComplete;
  await aTimeout(0);
  await game.updateComplete;
  const { state, heard, clicks } = game;
  return {
    state,
    clicks,
    events: heard.length,
    coins: await game.wallet.balance(),
    // Without figures, since the scores trail the flips in Firefox, which always moves.
    text: textOf(find(game, '.frame')).replace(/\d+/g, ''),
  };
}

async function show(size, [properties, ...steps]) {
  const links = { homeHref: '#home', guidebookHref: '#guidebook', contactHref: '#contact' };
  const game = create({ coach: true, muted: false, replyDelay: 60_000, clicks: 0, ...links, ...properties });
  const [width, height] = size.split('x');
  game.style = `position: fixed; inset: 0; width: ${width}px; height: ${height}px`;
  game.innerHTML = '<button slot="actions">i</button>';
  game.addEventListener('click', (event) => {
    game.clicks++;
    if (event.composedPath().some((node) => node.href)) event.preventDefault();
  });
  document.body.append(game);
  await game.ready;
  for (const step of steps) await step(game);
  await aTimeout(0);
  return game;
}

describe('a double tap', () => {
  before(async () => {
    // Saved in memory, whatever a tap does is done by the next task.
    browserStore.update = MemoryStore.prototype.update;
    registerPlugin('coach', () => ({ screens: { review: async () => createPage() } }));
    await setViewport({ width: 820, height: 1100 });
  });
  afterEach(() => document.querySelector('reversi-game')?.remove());

  for (const [name, screen] of Object.entries(SCREENS)) {
    it(`does what one tap does on each control: ${name}`, async function () {
      this.timeout(120_000);
      for (const size of SIZES) {
        let game = await show(size, screen);
        const reachable = controlsOf(game).flatMap((control, index) => (pointOn(control) ? index : []));
        expect(reachable.length).to.be.above(1);
        for (const index of reachable) {
          const control = controlsOf(game)[index];
          const [point, label] = [pointOn(control), `${control.ariaLabel ?? textOf(control)} at ${size}`];
          const start = await outcome(game);
          tap(point, index * 1000);
          if (label.startsWith('Hint')) await until(() => game.state.hint);
          const once = await outcome(game);
          expect(once.clicks, label).to.equal(start.clicks + 1);
          for (const time of [100, 450]) tap({ x: point.x + 3, y: point.y + 3 }, index * 1000 + time);
          expect(await outcome(game), label).to.deep.equal(once);
          if (JSON.stringify({ ...once, clicks: start.clicks }) === JSON.stringify(start)) continue;
          // The old tag leaves last, so that the new one need not start another worker.
          const used = Object.assign(game, { hidden: true });
          game = await show(size, screen);
          used.remove();
        }
        game.remove();
      }
    });
  }

  it('holds back no tap that is later or elsewhere, no step through a game, no key and no method', async () => {
    const game = await show('390x720', [{ mode: 'two-players' }, play('f5d6c3d3c4f4')]);
    const undo = pointOn(button(game, 'Undo'));
    const lengthAfter = async (act) => (await act(), (await outcome(game)).state.transcript.length / 2);
    expect(await lengthAfter(() => tap(undo, 0))).to.equal(5);
    expect(await lengthAfter(() => tap(undo, 500))).to.equal(4);
    expect(await lengthAfter(() => tap({ ...undo, x: undo.x + 25 }, 510))).to.equal(3);
    expect(await lengthAfter(() => tap({ ...undo, x: undo.x + 25 }, 520))).to.equal(3);
    button(game, 'Undo').focus();
    expect(await lengthAfter(() => sendKeys({ press: 'Enter' }))).to.equal(2);
    expect(await lengthAfter(() => game.undo())).to.equal(1);
    await game.menu();
    await game.review('f5');
    for (const time of [2000, 2100, 2200]) tap(pointOn(button(game, 'Step')), time);
    expect(textOf(button(game, 'Step'))).to.equal('Step +++');
  });

  it('holds back no later click that comes without a press, as a screen reader’s may', async () => {
    const game = await show('390x720', [{ mode: 'two-players' }, play('f5d6c3')]);
    for (const time of [0, 100]) tap(pointOn(button(game, 'Undo')), time);
    await outcome(game);
    button(game, 'Undo').dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true, composed: true }));
    expect((await outcome(game)).state.transcript).to.equal('f5');
  });

  it('is left to the host on its own control', async () => {
    const game = await show('390x720', SCREENS.menu);
    for (const time of [0, 100]) tap(pointOn(game.firstElementChild), time);
    expect(game.clicks).to.equal(2);
  });

  it('is not begun by a tap out of turn', async () => {
    const game = await show('390x720', [{ mode: 'easy', replyDelay: 50 }, play('f5')]);
    tap(pointOn(cell(game, 'a1')), 0);
    await until(() => game.state.turn === 'black');
    await game.ready;
    tap(pointOn(cell(game, 'a1')), 100);
    await until(() => textOf(find(game, '.status')).includes('a1 flips nothing'));
  });

  it('by a real mouse leaves Restart’s question open, and the coins alone', async () => {
    const game = await show('390x720', SCREENS['paid round']);
    const { x, y } = pointOn(button(game, 'Restart'));
    // Every press is dated as the first, however long the machine takes over them.
    const stopClock = (event) => Object.defineProperty(event, 'timeStamp', { value: 0 });
    for (const type of ['pointerdown', 'click']) game.ownerDocument.addEventListener(type, stopClock, true);
    for (let taps = 0; taps < 2; taps++) await sendMouse({ type: 'click', position: [x, y].map(Math.round) });
    for (const type of ['pointerdown', 'click']) game.ownerDocument.removeEventListener(type, stopClock, true);
    const { state, coins } = await outcome(game);
    expect([!!find(game, 'dialog'), state.transcript.length, coins]).to.deep.equal([true, 8, 30]);
  });

  it('cannot skip the end card by Restart', async () => {
    const game = await mount({ mode: 'two-players', moves: GAMES.D.slice(0, -2) });
    await game.play('c5');
    expect(pointOn(find(game, '.restart'))).to.equal(undefined);
    await press(game, 'Play again');
    await until(() => !game.state.result);
  });
});
