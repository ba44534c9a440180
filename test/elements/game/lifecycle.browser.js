import { expect, fixture, html } from '@open-wc/testing';
import { globalSingleton } from '../../../src/runtime/global-singleton.js';
import { watch } from '../../opponents/watch.js';
import { create, heard, holdWorker, mount, personsTurn, until } from './support.js';

/** Counts the listeners on the window and the document, and the channels and observers left open. */
function watchListeners() {
  const open = new Map();
  const undo = [];
  const wrap = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note(this, ...args);
      return original.apply(this, args);
    };
    undo.push(() => (owner[name] = original));
  };
  for (const target of [window, document]) {
    wrap(target, 'addEventListener', (_, type, listener) => open.set(listener, type));
    wrap(target, 'removeEventListener', (_, type, listener) => open.delete(listener));
  }
  wrap(MutationObserver.prototype, 'observe', (observer) => open.set(observer, 'observer'));
  wrap(MutationObserver.prototype, 'disconnect', (observer) => open.delete(observer));
  return { open, restore: () => undo.forEach((each) => each()) };
}

describe('the game’s life on a page', () => {
  let watched;
  afterEach(() => watched?.restore());

  it('keeps its round, and replies once, when moved during the computer’s turn', async () => {
    watched = watch(window);
    const game = await mount({ mode: 'hard' });
    const hold = holdWorker();
    await game.play('d3');
    await until(() => hold.held.length);
    game.parentElement.appendChild(document.createElement('div')).append(game);
    await hold.release();
    await personsTurn(game);
    expect(heard(game, 'start')).to.have.length(1);
    expect(heard(game, 'move').map(({ by }) => by)).to.deep.equal(['human', 'computer']);
  });

  it('leaves no worker, timer or listener after 100 mounts and removals', async function () {
    this.timeout(120_000);
    const host = await fixture(html`<div hidden></div>`);
    watched = watch(window);
    const listeners = watchListeners();
    try {
      for (let mounts = 0; mounts < 100; mounts++) {
        const edition = mounts % 2 ? { edition: 'arcade' } : { mode: 'hard', wallet: null, muted: false };
        const game = host.appendChild(create({ ...edition, replyDelay: 5000 }));
        await game.ready;
        // Ends the pause before the new game is announced.
        watched.expire();
        await game.play('d3');
        expect(listeners.open.size).to.be.above(0);
        game.remove();
        await game.ready;
      }
    } finally {
      listeners.restore();
    }
    expect(watched.workers).to.have.length(100);
    expect(watched.workers.filter(({ running }) => running)).to.deep.equal([]);
    expect([...listeners.open.values()]).to.deep.equal([]);
    expect([watched.blobs.size, globalSingleton('listeners').size]).to.deep.equal([0, 0]);
    // A watched timer never runs out by itself: these go as the wallet gives its last answers.
    await until(() => watched.timers.size === 0);
  });

  it('has one worker for 20 games, until the last of them leaves', async () => {
    const host = await fixture(html`<div hidden></div>`);
    watched = watch(window);
    const games = Array.from({ length: 20 }, () => host.appendChild(create({ edition: 'arcade' })));
    const isRunning = () => watched.workers.map(({ running }) => running);
    await Promise.all(games.map((game) => game.play('d3').then(() => personsTurn(game))));
    expect(watched.workers.map(({ answers }) => answers)).to.deep.equal([20]);

    const last = games.pop();
    await last.play(last.state.legal[0]);
    for (const game of games) game.remove();
    await personsTurn(last);
    expect(isRunning()).to.deep.equal([true]);
    last.remove();
    expect(isRunning()).to.deep.equal([false]);
  });

  it('follows a change of worker-url, and leaves another game its own worker', async () => {
    watched = watch(window);
    const games = [await mount({ edition: 'arcade' }), await mount({ edition: 'arcade' })];
    async function workersAfterMoveIn(game) {
      await game.play(game.state.legal[0]);
      await personsTurn(game);
      return watched.workers.filter(({ running }) => running).map(({ url }) => url.slice(0, 5));
    }
    for (const game of games) expect(await workersAfterMoveIn(game)).to.deep.equal(['blob:']);
    for (const game of games) game.workerUrl = '/host/reversi-worker.js';
    expect(await workersAfterMoveIn(games[0])).to.deep.equal(['blob:', '/host']);
    expect(await workersAfterMoveIn(games[1])).to.deep.equal(['/host']);
  });

  for (const [fault, script] of [
    ['crashes', 'throw new Error()'],
    ['never answers', ''],
    ['answers illegally', 'onmessage = ({ data: { id } }) => postMessage({ id, move: "a1" })'],
  ]) {
    it(`still replies when every worker ${fault}`, async () => {
      watched = watch(window, [script, script, script]);
      const game = await mount({ mode: 'hard' });
      await game.play('d3');
      await until(() => {
        if (!script) watched.expire();
        return game.state.turn === 'black';
      });
      expect(game.state.transcript).to.be.oneOf(['d3c3', 'd3e3', 'd3c5']);
    });
  }

  it('still replies when workers are blocked', async () => {
    watched = watch(window);
    window.Worker = function () {
      throw new DOMException('Blocked', 'SecurityError');
    };
    const game = await mount({ mode: 'hard' });
    await game.play('d3');
    await personsTurn(game);
    expect(game.state.transcript).to.be.oneOf(['d3c3', 'd3e3', 'd3c5']);
  });
});
