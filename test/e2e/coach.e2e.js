// The coach beside the game on a host's page: Master's round, the worker, and a page that blocks it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Position } from '../../src/engine/position.js';
import { host } from '../support/browser.js';
import {
  button,
  eventsOf,
  nook,
  playTurn,
  recordsOf,
  saveOf,
  showsCoins,
  stateOf,
  upTo,
} from '../support/game-page.js';
import { GAMES } from '../support/games.js';

const START = String(Position.start);
const COACH = '<script type="module" src="reversi-coach.js"></script>';
const MASTER = nook('coach mode="master"');
const policy = (rules) =>
  `<script>document.head.append(Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: "${rules}" }))</script>`;

/** Notes each worker and each screen. `window.fault` is done to a worker in place of giving it a job. */
const WATCH = `<script>
  const [workers, screens] = [(window.workers = []), (window.screens = [])];
  addEventListener('reversi-screen', ({ detail }) => screens.push(detail.screen));
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      workers.push(Object.assign(this, { kind: String(url).startsWith('blob:') ? 'blob' : 'file' }));
    }
    postMessage(order) {
      if (order.job && window.fault) window.fault(this);
      else super.postMessage(order);
    }
    terminate() {
      super.terminate();
      this.isStopped = true;
    }
  };
  window.search = async (position) => (await import('./reversi-coach.js')).analyse(position, { depth: 2 });
</script>`;

const withMasterRound = (t, transcript, body = COACH + MASTER, before) =>
  host(t, body, { before, saved: { 'game:': saveOf({ master: transcript }) } });

const workersOf = (page) =>
  page.evaluate(() => window.workers.map(({ kind, isStopped }) => `${kind} ${isStopped ? 'stopped' : 'running'}`));
const search = (page) => page.evaluate((position) => window.search(position).then(({ move }) => move), START);
const LEGAL = /^(d3|c4|f5|e6)$/;

test('a win over Master pays 50 and is recorded, and a reload brings its end card though the coach is late', async (t) => {
  const late = `<script type="module">
    await customElements.whenDefined('reversi-game');
    await game.updateComplete;
    await import('./reversi-coach.js');
  </script>`;
  // The clock stands still, so that the game's wait for the coach cannot run out on a busy machine.
  const page = await withMasterRound(t, upTo(GAMES.D, 8), WATCH + late + MASTER, (page) =>
    page.clock.pauseAt(Date.now()),
  );
  await page.locator('#c5').click();
  await showsCoins(page, 80);
  await page.reload();
  await page.locator('[part~=end-card]').waitFor();
  assert.deepEqual(await page.evaluate(() => window.screens), ['round']);
  assert.equal((await stateOf(page)).transcript, GAMES.D);
  assert.deepEqual((await recordsOf(page)).master, { won: 1, drawn: 0, lost: 0 });
  await showsCoins(page, 80);
});

test('a coach that outlasts the wait gets a menu first, and then brings back the finished round', async (t) => {
  const page = await withMasterRound(t, GAMES.D, MASTER);
  assert.equal((await stateOf(page)).screen, 'menu');
  await page.evaluate(() => import('./reversi-coach.js').then(() => {}));
  await page.locator('[part~=end-card]').waitFor();
  assert.equal((await stateOf(page)).transcript, GAMES.D);
});

test('Review asks nothing, and the loss can still be undone', async (t) => {
  const page = await withMasterRound(t, GAMES.E);
  await button(page, 'Review').click();
  await button(page, 'Step through').waitFor();
  await page.reload();
  await page.locator('[part~=end-card]').waitFor();
  assert.equal(await page.evaluate(() => window.game.undo()), true);
  await showsCoins(page, 20);
});

test('Master answers in the Arcade from a worker, which goes when idle or with the tag', async (t) => {
  const page = await host(t, WATCH + COACH + nook('edition="arcade" coach mode="master"'), {
    before: (page) => page.clock.install(),
  });
  await playTurn(page);
  assert.deepEqual(await workersOf(page), ['file running']);
  await page.clock.fastForward('02:00');
  await playTurn(page);
  assert.deepEqual(await workersOf(page), ['file stopped', 'file running']);
  await page.evaluate(() => window.game.remove());
  await page.waitForFunction(() => window.workers[1].isStopped);
});

test('20 games share one worker of the coach', async (t) => {
  const page = await host(t, WATCH + COACH + nook('edition="arcade" coach mode="master"').repeat(20));
  await page.evaluate(() => Promise.all([...document.querySelectorAll('reversi-game')].map((game) => game.play('f5'))));
  await page.waitForFunction(() => window.events.filter(({ by }) => by === 'computer').length === 20);
  assert.deepEqual(await workersOf(page), ['file running']);
});

test('a review is the same from one worker and from several, which all go when idle', async (t) => {
  const page = await host(t, WATCH, { before: (page) => page.clock.install() });
  const reviewWith = (cores) =>
    page.evaluate(
      async ([value, game]) => {
        Object.defineProperty(navigator, 'hardwareConcurrency', { value });
        return (await import('./reversi-coach.js')).reviewGame(game);
      },
      [cores, { start: START, moves: GAMES.D.match(/../g) }],
    );
  const alone = await reviewWith(1);
  assert.deepEqual(await workersOf(page), ['file running']);
  await page.reload();
  assert.deepEqual(await reviewWith(4), alone);
  assert.deepEqual(await workersOf(page), Array(3).fill('file running'));
  await page.clock.fastForward('02:00');
  assert.deepEqual(await workersOf(page), Array(3).fill('file stopped'));
});

test('a cancelled search frees the worker for the next', async (t) => {
  const page = await host(t, WATCH);
  await search(page);
  const reason = await page.evaluate(async (position) => {
    const { solve } = await import('./reversi-coach.js');
    return solve(position, { signal: AbortSignal.timeout(50) }).catch(({ name }) => name);
  }, START);
  assert.equal(reason, 'TimeoutError');
  assert.match(await search(page), LEGAL);
  assert.deepEqual(await workersOf(page), ['file running']);
});

test('a crashed worker is replaced, and silent ones give way to the main thread', async (t) => {
  const page = await host(t, WATCH);
  await search(page);
  await page.evaluate(() => {
    window.fault = (worker) => {
      window.fault = undefined;
      worker.dispatchEvent(new ErrorEvent('error'));
    };
  });
  assert.match(await search(page), LEGAL);
  assert.deepEqual(await workersOf(page), ['file stopped', 'file running']);

  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, ms) => setTimeout(run, ms / 1000);
    window.fault = () => {};
  });
  assert.match(await search(page), LEGAL);
  assert.deepEqual((await workersOf(page)).slice(1), ['file stopped', 'file stopped', 'blob stopped']);
});

for (const [rules, cause] of [
  ["script-src 'self' 'unsafe-inline'", /WebAssembly/],
  ['trusted-types lit-html reversi-elements', /reversi-coach/],
]) {
  test(`under ${rules}: one error, no Master or Review, and the rest plays`, async (t) => {
    const page = await host(t, policy(rules) + COACH + COACH.replace('.js', '.js?v=2') + MASTER);
    await button(page, 'Easy').waitFor();
    assert.equal(await button(page, 'Master').count(), 0);
    assert.equal(await page.evaluate(() => window.game.review('f5')), false);
    await button(page, 'Easy').click();
    await page.locator('#f5').waitFor();
    await playTurn(page);
    const errors = await eventsOf(page, 'error');
    assert.deepEqual(
      errors.map(({ code }) => code),
      ['coach-blocked'],
    );
    assert.match(errors[0].message, cause);
  });
}
