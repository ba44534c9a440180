import { expect, oneEvent } from '@open-wc/testing';
import { createLevelsClient } from '../../src/opponents/levels/client.js';
import { bestMove, chooseMove, Position } from '../../src/engine/index.js';
import { watch } from './watch.js';

const POSITION = Position.start.play('f5').play('d6').play('c3').play('d3');
const REQUEST = { position: String(POSITION), level: 'hard', seed: 3 };
const ANSWER = chooseMove(POSITION, 'hard', 3);
const HOST_URL = '/host/reversi-worker.js';

const answering = (move) => `onmessage = ({ data }) => postMessage({ id: data.id, move: ${JSON.stringify(move)} });`;
const CRASHING = 'onmessage = () => { throw new Error("crash"); };';

describe("the levels' worker client", () => {
  let client, seen, hostUrl, frame;

  const ask = async (request = REQUEST, signal = new AbortController().signal) =>
    (await client.run(request, signal)).move;
  const outcome = (promise) => promise.catch((error) => error.name);
  /** The workers that have answered, each as `blob` or its file's path. */
  const answerers = () =>
    seen.workers
      .filter(({ answers }) => answers)
      .map(({ url }) => (url.startsWith('blob:') ? 'blob' : new URL(url, location.href).pathname));

  function start(scripts, view = window, create = createLevelsClient) {
    seen = watch(view, scripts);
    client = create(hostUrl);
  }

  async function startUnder(policy) {
    frame = document.createElement('iframe');
    // Firefox does not take 'self' to mean the parent's origin in a srcdoc frame.
    const content = policy.replace("'self'", location.origin);
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${content}">
      <script type="module" src="/test/opponents/frame.js"></script>`;
    document.body.append(frame);
    const { detail } = await oneEvent(frame, 'client-class');
    start([], frame.contentWindow, detail);
  }

  afterEach(() => {
    const idleTimers = seen.timers.size;
    client.stop();
    seen.restore();
    frame?.remove();
    frame = hostUrl = undefined;
    expect(idleTimers, 'timers while idle').to.equal(0);
    expect(seen.workers.filter(({ running }) => running).length, 'workers left').to.equal(0);
    expect(seen.blobs.size, 'blob URLs left').to.equal(0);
  });

  it('starts one blob worker at the first request, which answers as the engine does', async () => {
    start();
    expect(seen.workers).to.have.length(0);
    const levels = ['easy', 'medium', 'hard', 'casual', 'thoughtful'];
    const moves = await Promise.all([...levels, 'hint'].map((level) => ask({ ...REQUEST, level })));
    expect(moves).to.eql([...levels.map((level) => chooseMove(POSITION, level, 3)), bestMove(POSITION)]);
    expect(seen.workers.map(({ answers }) => answers)).to.eql([6]);
    expect(answerers()).to.eql(['blob']);
  });

  it("makes no blob even when the host's copy is broken", async () => {
    hostUrl = HOST_URL;
    start([CRASHING]);
    expect(await ask()).to.equal(ANSWER);
    expect(seen.workers.map(({ url }) => url)).to.eql([
      HOST_URL,
      `${location.origin}/src/opponents/levels/reversi-worker.js`,
    ]);
  });

  for (const [policy, url, expected] of [
    ["default-src 'self'", undefined, ['/src/opponents/levels/reversi-worker.js']],
    ["default-src 'self'", HOST_URL, [HOST_URL]],
    ["require-trusted-types-for 'script'; trusted-types reversi-elements", undefined, ['blob']],
    ["default-src 'self'; require-trusted-types-for 'script'", undefined, ['/src/opponents/levels/reversi-worker.js']],
    ["worker-src 'none'", undefined, []],
  ]) {
    it(`answers from ${expected[0] ?? 'the main thread'} under ${policy}`, async () => {
      hostUrl = url;
      await startUnder(policy);
      expect(await ask()).to.equal(ANSWER);
      expect(answerers()).to.eql(expected);
    });
  }

  for (const [fault, script] of Object.entries({
    'does not compile': '<html>',
    crashes: CRASHING,
    'names an illegal square': answering('a1'),
    'talks nonsense': `postMessage(null); ${answering({})}`,
  })) {
    it(`moves on to the file when the blob ${fault}`, async () => {
      start([script]);
      expect(await Promise.all([ask(), ask()])).to.eql([ANSWER, ANSWER]);
      expect(seen.workers.map(({ running }) => running)).to.eql([false, true]);
      expect(answerers()).to.include('/src/opponents/levels/reversi-worker.js');
    });

    it(`stays on the main thread when every worker ${fault}`, async () => {
      start([script, script]);
      expect([await ask(), await ask()]).to.eql([ANSWER, ANSWER]);
      expect(seen.workers.map(({ running }) => running)).to.eql([false, false]);
    });
  }

  it('replaces a worker that never answers', async () => {
    start(['']);
    const answer = ask();
    seen.expire();
    expect(await answer).to.equal(ANSWER);
    expect(answerers()).to.eql(['/src/opponents/levels/reversi-worker.js']);
  });

  it('keeps a worker that is slow only because other requests came first', async () => {
    // It answers one request each time that it is nudged.
    start([
      `const ids = []; onmessage = ({ data }) => data ? ids.push(data.id) : postMessage({ id: ids.shift(), move: '${ANSWER}' });`,
    ]);
    for (const answer of Array.from({ length: 6 }, () => ask())) {
      for (const pulse of [...seen.timers.values()]) pulse();
      seen.workers[0].postMessage(null);
      expect(await answer).to.equal(ANSWER);
    }
    expect(seen.workers.map(({ answers }) => answers)).to.eql([6]);
  });

  it('starts a worker the same way again if it had worked before it crashed', async () => {
    start([`${answering(ANSWER)} addEventListener('message', () => { ${CRASHING} });`]);
    expect([await ask(), await ask()]).to.eql([ANSWER, ANSWER]);
    expect(answerers()).to.eql(['blob', 'blob']);
  });

  it('rejects on abort without waiting for the worker', async () => {
    start(['']);
    const controller = new AbortController();
    const answer = outcome(ask(REQUEST, controller.signal));
    controller.abort();
    expect(await answer).to.equal('AbortError');
  });

  it('starts nothing for a request that is already aborted', async () => {
    start();
    expect(await outcome(ask(REQUEST, AbortSignal.abort()))).to.equal('AbortError');
    expect(seen.workers).to.have.length(0);
  });

  it('drops a stale answer, even one that is legal for the next request', async () => {
    const [stale, fresh] = POSITION.legalMoves();
    start([
      `const moves = ['${stale}', '${fresh}']; onmessage = (e) => postMessage({ ...e.data, move: moves.shift() });`,
    ]);
    const controller = new AbortController();
    const first = outcome(ask(REQUEST, controller.signal));
    controller.abort();
    expect(await Promise.all([first, ask()])).to.eql(['AbortError', fresh]);
  });

  it('can be aborted on the main thread', async () => {
    start([CRASHING, CRASHING]);
    await ask();
    const controller = new AbortController();
    const answer = outcome(ask(REQUEST, controller.signal));
    controller.abort();
    expect(await answer).to.equal('AbortError');
  });

  it('aborts open requests when stopped', async () => {
    start(['']);
    const answer = outcome(ask());
    client.stop();
    expect([seen.timers.size, seen.blobs.size, seen.workers[0].running]).to.eql([0, 0, false]);
    expect(await answer).to.equal('AbortError');
  });
});
