import { expect, fixture, html, nextFrame, oneEvent } from '@open-wc/testing';
import '../../../src/article.js';
import { watch } from '../../opponents/watch.js';
import { byClick, cell, create, everyElement, find, mount, personsTurn, until } from './support.js';

/** The size and colour of everything that is drawn. */
async function lookOf(game) {
  await game.ready;
  await nextFrame();
  return everyElement(game.shadowRoot)
    .filter((each) => !each.closest('.spoken'))
    .map((each) => `${each.localName} ${each.clientWidth} ${each.clientHeight} ${getComputedStyle(each).color}`);
}

describe('a translated page', () => {
  it('keeps its counts and status following the game', async () => {
    const game = await mount({ mode: 'two-players' });
    for (const square of ['f5', 'd6']) {
      // As Chrome's translation does.
      for (const element of everyElement(game.shadowRoot)) {
        for (const node of [...element.childNodes].filter(
          (each) => each.nodeType === Node.TEXT_NODE && each.data.trim(),
        )) {
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
        }
      }
      await game.play(square);
    }
    const counts = () => [...game.shadowRoot.querySelectorAll('.card b')].map(({ textContent }) => textContent).join();
    await until(() => counts() === '3,3');
    expect(game.shadowRoot.querySelector('[part=status]').textContent).to.include('played d6');
  });
});

describe('in another document', () => {
  it('the game has the same look and round, draws new screens, and comes back', async () => {
    const game = await mount({ mode: 'two-players', moves: 'f5d6' });
    const home = game.parentElement;
    const round = await lookOf(game);
    await game.menu();
    const menu = await lookOf(game);
    await game.start('two-players');

    const frame = await fixture(html`<iframe title="Other" style="width: 400px; height: 1000px"></iframe>`);
    frame.srcdoc = '<!doctype html><body style="margin: 0">';
    await oneEvent(frame, 'load');
    frame.contentDocument.body.append(game);
    expect(await lookOf(game)).to.deep.equal(round);
    await game.menu();
    expect(await lookOf(game)).to.deep.equal(menu);
    await game.start('two-players');
    home.append(game);
    expect(await lookOf(game)).to.deep.equal(round);
    cell(game, 'c3').click();
    await until(() => game.state.transcript === 'f5d6c3');
  });
});

describe('a page that is held up during the first question', () => {
  it('keeps its healthy worker', async () => {
    const seen = watch(window);
    try {
      const { postMessage } = Worker.prototype;
      // After a stall of any length, the timers that were due run once, before the worker is heard.
      Worker.prototype.postMessage = function (request) {
        postMessage.call(this, request);
        queueMicrotask(() => [1, 2].forEach(() => [...seen.timers.values()].forEach((run) => run())));
      };
      const game = await mount({ edition: 'arcade' });
      await game.play('f5');
      await personsTurn(game);
      expect(seen.workers.map(({ running, answers }) => [running, answers])).to.deep.equal([[true, 1]]);
    } finally {
      seen.restore();
    }
  });
});

describe('an audio device that refuses', () => {
  it('leaves no rejection unhandled', async () => {
    const { resume, suspend } = AudioContext.prototype;
    const [refused, unhandled] = [new Set(), []];
    const refuse = (name) => (refused.add(name), Promise.reject(new Error(name)));
    AudioContext.prototype.resume = function () {
      resume.call(this);
      return refuse('resume');
    };
    AudioContext.prototype.suspend = () => refuse('suspend');
    // With no audio device a note never ends, and only its end leads to `suspend`.
    OscillatorNode.prototype.stop = function () {
      setTimeout(() => this.dispatchEvent(new Event('ended')));
    };
    const note = ({ reason }) => unhandled.push(reason.message);
    addEventListener('unhandledrejection', note);
    await byClick(await mount({ mode: 'two-players', muted: false }), 'f5');
    await until(() => refused.size === 2);
    await nextFrame();
    removeEventListener('unhandledrejection', note);
    Object.assign(AudioContext.prototype, { resume, suspend });
    delete OscillatorNode.prototype.stop;
    expect(unhandled).to.deep.equal([]);
  });
});

describe('a value that cannot be turned into text', () => {
  for (const tag of ['reversi-game', 'reversi-board', 'coin-wallet', 'reversi-replay', 'reversi-puzzle']) {
    it(`is a bad attribute of ${tag}`, async () => {
      const host = await fixture(html`<div></div>`);
      const { elementProperties } = customElements.get(tag);
      const names = [...elementProperties].filter(([, { attribute, type, state }]) => {
        return attribute !== false && type !== Boolean && !state;
      });
      expect(names).not.to.be.empty;
      // To these, an empty object is a good value.
      for (const [name] of names.filter(([name]) => !['messages', 'prices', 'prizes'].includes(name))) {
        const element = Object.assign(document.createElement(tag), { [name]: Object.create(null) });
        const codes = [];
        element.addEventListener('reversi-error', ({ detail }) => codes.push(detail.code));
        host.replaceChildren(element);
        await element.updateComplete;
        // A replay's game has a code of its own for whatever cannot be read.
        expect(codes, name).to.contain(name === 'game' ? 'bad-game' : 'bad-attribute');
      }
    });
  }
});

describe('a defined tag', () => {
  for (const properties of [{}, { mode: 'easy', coach: true }, { edition: 'arcade' }]) {
    it(`has its height before its saves have loaded: ${JSON.stringify(properties)}`, async () => {
      const host = await fixture(html`<div style="width: 400px"></div>`);
      const game = host.appendChild(create(properties));
      // No task has run, so no frame can have been drawn.
      for (let microtasks = 0; microtasks < 5; microtasks++) await null;
      const first = game.offsetHeight;
      await game.ready;
      expect(find(game, '.sheet, .stage')).to.exist;
      expect(first).to.equal(game.offsetHeight).and.be.above(400);
    });
  }
});
