import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { WorkerPool } from '../../../src/coach/search/pool.js';

const NEVER = new AbortController().signal;

/** A pool of the clients a and b, and tasks that log their start and end when told to. */
function setUp() {
  const [started, ends] = [[], {}];
  const task = (name) => (client) => {
    started.push(`${name} on ${client}`);
    return new Promise((resolve, reject) => (ends[name] = { resolve, reject }));
  };
  return { pool: new WorkerPool(['a', 'b']), started, ends, task };
}

test('tasks that come one at a time use only the first client', async () => {
  const { pool } = setUp();
  for (let count = 0; count < 3; count++) assert.equal(await pool.runOnIdle(async (client) => client, NEVER), 'a');
});

test('waiting tasks start in order on whichever client is freed, even by a failure', async () => {
  const { pool, started, ends, task } = setUp();
  const results = Promise.allSettled([1, 2, 3, 4].map((name) => pool.runOnIdle(task(name), NEVER)));
  ends[2].reject('failed');
  await settled();
  assert.deepEqual(started, ['1 on a', '2 on b', '3 on b']);
  ends[1].resolve('one');
  await settled();
  assert.equal(started.at(-1), '4 on a');
  ends[3].resolve('three');
  ends[4].resolve('four');
  assert.deepEqual(
    (await results).map(({ value, reason }) => value ?? reason),
    ['one', 'failed', 'three', 'four'],
  );
});

test('a task that is cancelled while it waits rejects at once, and never starts', async () => {
  const { pool, started, ends, task } = setUp();
  void pool.runOnFirst(task(1));
  void pool.runOnFirst(task(2));
  void pool.runOnIdle(task(3), NEVER);
  const cancel = new AbortController();
  const waiting = pool.runOnIdle(task(4), cancel.signal);
  cancel.abort('left');
  await assert.rejects(waiting, /^left$/);
  ends[3].resolve();
  await settled();
  assert.deepEqual(started, ['1 on a', '2 on a', '3 on b']);
});
