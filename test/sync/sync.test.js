import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { keepInSync } from '../../src/sync.ts';
import { FakeGame, NEVER, saveOf, startServer, sync } from './support.js';

/** A game that has synced once with a new server. */
async function synced(t, options) {
  const [server, game] = [await startServer(t), new FakeGame()];
  const syncing = sync(t, game, { url: server.url, ...options });
  await syncing.next('synced');
  server.log.length = 0;
  return { server, game, ...syncing };
}

test('sync: play goes up through a proxy that weakens ETags, in one upload for a burst', async (t) => {
  const { server, game, next, states } = await synced(t);
  for (const move of ['a', 'b', 'c']) game.play(move);
  assert.deepEqual(await next('synced'), { state: 'synced', storageKey: 'fox' });
  assert.deepEqual(server.movesOf('fox'), ['a', 'b', 'c']);
  assert.deepEqual(server.log, ['GET /fox 200', 'PUT /fox 204']);
  assert.deepEqual(states, ['syncing', 'synced', 'syncing', 'synced']);
});

test('sync: a device with the same progress and other coins uploads nothing', async (t) => {
  const server = await startServer(t);
  server.store('fox', ['a']);
  const game = Object.assign(new FakeGame(), { coins: 99 });
  await sync(t, game, { url: server.url }).next('synced');
  assert.deepEqual([game.movesOf(), server.log], [['a'], ['GET /fox 200']]);
});

test('sync: a server that makes weak ETags itself gets them back unchanged', async (t) => {
  const { server, game, next } = await synced(t);
  const accepted = [];
  server.intercept = ({ method, headers }) => {
    if (method === 'GET') return { status: 200, etag: 'W/"1"', body: saveOf([]) };
    return { status: headers['if-match'] === 'W/"1"' && accepted.push(method) ? 204 : 412 };
  };
  game.play('a');
  await next('synced');
  assert.deepEqual(accepted, ['PUT']);
});

for (const [which, stored] of [
  ['first', undefined],
  ['later', ['old']],
]) {
  test(`sync: a ${which} upload that loses a race merges the winner's, with no failure`, async (t) => {
    const [server, game] = [await startServer(t), new FakeGame()];
    if (stored) server.store('fox', stored);
    game.play('ours');
    const held = server.hold('PUT');
    const { next, states } = sync(t, game, { url: server.url });
    const release = await held;
    server.store('fox', ['theirs']);
    release();
    await next('synced');
    assert.deepEqual(server.movesOf('fox'), [...(stored ?? []), 'ours', 'theirs']);
    assert.deepEqual(states, ['syncing', 'synced']);
  });
}

test('sync: play during an upload is sent before the state is synced', async (t) => {
  const { server, game, next } = await synced(t);
  game.play('a');
  const release = await server.hold('PUT');
  game.play('b');
  release();
  await next('synced');
  assert.deepEqual(server.movesOf('fox'), ['a', 'b']);
});

for (const [method, reply, message] of [
  ['GET', { status: 503 }, /^GET http.*\/fox answered 503\.$/],
  ['PUT', { status: 413 }, /^PUT http.*\/fox answered 413\.$/],
  ['PUT', { status: 412 }, /412 to 4 uploads/],
  ['GET', { status: 200, body: saveOf([]) }, /gave no ETag/],
  ['GET', { status: 200, etag: '"1"', body: '<h1>Sign in</h1>' }, /is no save/],
  ['GET', { status: 200, etag: '"1"', body: saveOf([]).replace('2', '3') }, /newer release/],
]) {
  test(`sync: a failure like ${message} is reported, overwrites nothing and is retried`, async (t) => {
    const { server, game, next, states } = await synced(t);
    server.intercept = (request) => request.method === method && reply;
    game.play('a');
    for (let failures = 0; failures < 2; failures++) assert.match((await next('failed')).error.message, message);
    assert.ok(!server.log.some((line) => line.startsWith('PUT')));
    server.intercept = undefined;
    await next('synced');
    assert.deepEqual(server.movesOf('fox'), ['a']);
    assert.match(states.join(' '), /^syncing synced syncing (failed )+synced$/);
  });
}

test('sync: a server that never answers times out, and a later try succeeds', async (t) => {
  const [server, game] = [await startServer(t), new FakeGame()];
  server.intercept = () => new Promise(() => {});
  game.play('a');
  const { next } = sync(t, game, { url: server.url, timeout: 20 });
  assert.match((await next('failed')).error.message, /^GET .* timed out\.$/);
  server.intercept = undefined;
  await next('synced');
  assert.deepEqual(server.movesOf('fox'), ['a']);
});

for (const [fault, fetch, message] of [
  ['ignores the signal', () => new Promise(() => {}), /timed out/],
  ['gives a body that never ends', async () => new Response(new ReadableStream()), /timed out/],
  ['throws', () => assert.fail('no token'), /GET \/fox failed .*no token/],
]) {
  test(`sync: a host's fetch that ${fault} is a failure`, async (t) => {
    const { next } = sync(t, new FakeGame(), { url: (key) => `/${key}`, fetch, timeout: 5 });
    assert.match((await next('failed')).error.message, message);
  });
}

test('sync: retries wait longer each time, up to a limit, and play does not hurry them', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  t.mock.method(Math, 'random', () => 0);
  const game = new FakeGame();
  const seconds = [];
  let now = 0;
  const fetch = async () => (seconds.push(now), new Response('', { status: 503 }));
  const stop = keepInSync(game, { url: (key) => `/${key}`, fetch, onStatus() {} });
  for (; now <= 1200; now++) {
    t.mock.timers.tick(1000);
    await setImmediate();
    game.play('a');
  }
  stop();
  const waits = seconds.slice(1).map((time, index) => time - seconds[index]);
  assert.deepEqual(waits, [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
});

test('sync: a return to the page or the network syncs at once, and leaving sends what waits', async (t) => {
  const { server, game, next } = await synced(t, { afterPlay: NEVER });
  for (const [target, type] of [
    [game.document, 'visibilitychange'],
    [game.window, 'focus'],
    [game.window, 'online'],
  ]) {
    server.store('fox', [type]);
    target.dispatchEvent(new Event(type));
    await next('synced');
    assert.ok(game.movesOf().includes(type));
  }
  game.play('last');
  Object.assign(game.document, { hidden: true }).dispatchEvent(new Event('visibilitychange'));
  await next('synced');
  assert.ok(server.movesOf('fox').includes('last'));
});

for (const step of ['GET', 'importSave', 'exportSave', 'PUT']) {
  test(`sync: a change of storage key during ${step} mixes no accounts, and loses no play`, async (t) => {
    const server = await startServer(t);
    server.store('fox', ['fox stored']);
    server.store('owl', ['owl stored']);
    const game = Object.assign(new FakeGame(), { storageKey: 'owl' });
    game.play('owl played');
    game.storageKey = 'fox';
    game.play('fox played');
    // The tag updates a little after its property is set, and the exchange may go on in between.
    let isSwitched = false;
    const switchDuring = (name, work) => {
      if (name !== step || isSwitched) return work;
      isSwitched = true;
      game.storageKey = 'owl';
      void work.then(() => setImmediate()).then(() => game.update());
      return work;
    };
    for (const name of ['importSave', 'exportSave']) {
      game[name] = (save) => switchDuring(name, FakeGame.prototype[name].call(game, save));
    }
    const { next, states } = sync(t, game, {
      url: server.url,
      fetch: (url, init) => switchDuring(init.method, fetch(url, init)),
    });
    assert.equal((await next('synced')).storageKey, 'owl');
    Object.assign(game, { storageKey: 'fox' }).update();
    assert.equal((await next('synced')).storageKey, 'fox');
    for (const key of ['fox', 'owl']) {
      const expected = [`${key} played`, `${key} stored`];
      assert.deepEqual([game.movesOf(key), server.movesOf(key)], [expected, expected]);
    }
    assert.ok(!states.includes('failed'));
  });
}

test('sync: stopping cancels the request, and nothing more is asked or reported', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const game = new FakeGame();
  const signals = [];
  const fetch = async (url, { signal }) => {
    signals.push(signal);
    await once(signal, 'abort');
    return new Response(saveOf(['late']), { headers: { etag: '"1"' } });
  };
  const options = { url: (key) => `/${key}`, fetch };
  sync(t, game, options).stop();
  const { stop, next, states } = sync(t, game, options);
  await next('syncing');
  stop();
  game.play('a');
  game.window.dispatchEvent(new Event('online'));
  await setImmediate();
  t.mock.timers.runAll();
  await setImmediate();
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true],
  );
  assert.deepEqual([states, game.movesOf(), game.controllers.size], [['syncing'], ['a'], 0]);
});

test('sync: without onStatus a failure goes to the console, and a bad argument is named', async (t) => {
  const warned = new Promise((resolve) => t.mock.method(console, 'warn', (...parts) => resolve(parts.join(' '))));
  const url = (key) => `/${key}`;
  t.after(keepInSync(new FakeGame(), { url, fetch: async () => new Response('', { status: 401 }) }));
  assert.match(await warned, /not synced.*answered 401/);
  assert.throws(() => keepInSync(null, { url }), /needs a <reversi-game>/);
  assert.throws(() => keepInSync(new FakeGame(), { url: '/saves' }), /option url: a function/);
});
