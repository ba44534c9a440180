import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kernelBytes } from '../../../scripts/build/kernel.mjs';
import { CoachWorkerClient } from '../../../src/coach/search/client.js';
import { Position } from '../../../src/engine/index.js';
import { WorkerClient } from '../../../src/runtime/worker-client.js';

const { wasm, weights } = await kernelBytes();
const KERNEL = { wasm: wasm.toString('base64'), weights: weights.toString('base64') };
const JOB = { method: 'analyse', position: String(Position.start), depth: 2 };

test('after its memory was refused once, the next search works', async (t) => {
  const client = new CoachWorkerClient(KERNEL);
  t.mock.method(WebAssembly, 'instantiate', () => Promise.reject(new RangeError('Out of memory')), { times: 1 });
  await assert.rejects(client.run(JOB), /Out of memory/);
  assert.match((await client.run(JOB)).move, /^(d3|c4|f5|e6)$/);
});

test('after a failure on every thread, the next request goes to a worker again', async () => {
  let hasMemory = false;
  const worker = {
    postMessage: ({ id }) => queueMicrotask(() => worker.onmessage({ data: { id, hasMemory } })),
    terminate() {},
  };
  const client = new WorkerClient({
    starters: [() => worker],
    runLocally: () => Promise.reject(new RangeError('Out of memory')),
    isValid: (reply) => reply.hasMemory,
  });
  const { signal } = new AbortController();
  await assert.rejects(client.run({}, signal), /Out of memory/);
  hasMemory = true;
  assert.equal((await client.run({}, signal)).hasMemory, true);
});
