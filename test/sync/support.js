import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { StoredSave } from '../../demo/portal/server/saves.ts';
import { startSync } from '../../src/sync/scheduler.ts';

export const saveOf = (moves, coins = 0) =>
  JSON.stringify({ format: 'reversi-elements-save', version: 2, coins, moves });

/** A stand-in for the tag, whose save is a set of words under each storage key. */
export class FakeGame extends EventTarget {
  localName = 'reversi-game';
  storageKey = 'fox';
  coins = 0;
  controllers = new Set();
  document = new EventTarget();
  window = Object.assign(new EventTarget(), {
    document: this.document,
    customElements: { whenDefined: async () => {} },
  });
  ownerDocument = { defaultView: this.window };
  #saves = {};

  addController = (controller) => this.controllers.add(controller);
  removeController = (controller) => this.controllers.delete(controller);

  movesOf(key = this.storageKey) {
    return [...(this.#saves[key] ?? [])].sort();
  }

  #add(moves) {
    this.#saves[this.storageKey] = new Set([...this.movesOf(), ...moves]);
  }

  play(move) {
    this.#add([move]);
    this.dispatchEvent(new Event('reversi-save'));
  }

  update() {
    for (const controller of this.controllers) controller.hostUpdated();
  }

  async exportSave() {
    return saveOf(this.movesOf(), this.coins);
  }

  async importSave(save) {
    if (!save.startsWith('{"format":"reversi-elements-save","version":2')) return false;
    this.#add(JSON.parse(save).moves);
    return true;
  }
}

async function listen(t, respond) {
  const server = createServer(async (request, response) => {
    const { status, etag, body } = await respond(request, await text(request));
    response.writeHead(status, etag ? { etag } : {}).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/**
 * The example portal's store of saves, behind a proxy that weakens ETags. `log` has a line for each request that the
 * store answered. `intercept`, if set, sees each request at the proxy first, and may answer or delay it.
 */
export async function startServer(t) {
  const saves = { fox: new StoredSave(), owl: new StoredSave() };
  const server = { saves, log: [], movesOf: (key) => JSON.parse(saves[key].get().body ?? '{}').moves };
  const origin = await listen(t, ({ method, url, headers }, body) => {
    const save = saves[url.slice(1)];
    const reply = method === 'GET' ? save.get() : save.put(body, headers);
    server.log.push(`${method} ${url} ${reply.status}`);
    return reply;
  });
  const proxy = await listen(t, async (request, body) => {
    const intercepted = await server.intercept?.(request);
    if (intercepted) return intercepted;
    const headers = Object.entries(request.headers).filter(([name]) => name.startsWith('if-'));
    const answer = await fetch(new URL(request.url, origin), {
      method: request.method,
      headers,
      body: body || undefined,
    });
    const etag = answer.headers.get('etag');
    return { status: answer.status, etag: etag && `W/${etag}`, body: await answer.text() };
  });
  server.url = (key) => proxy + key;
  server.store = (key, moves) => {
    const { etag } = saves[key].get();
    saves[key].put(saveOf(moves), etag ? { 'if-match': etag } : { 'if-none-match': '*' });
  };
  /** Holds the next request of a method at the proxy. Resolves, once it is there, to a function that lets it go on. */
  server.hold = (method) =>
    new Promise((held) => {
      server.intercept = (request) => {
        if (request.method !== method) return undefined;
        server.intercept = undefined;
        return new Promise((release) => held(() => release()));
      };
    });
  return server;
}

export const NEVER = 3_600_000;

/** Syncs `game` until the test ends. `next(state)` resolves to the next status with that state. */
export function sync(t, game, { url, fetch, ...times }) {
  const events = new EventEmitter();
  const states = [];
  const onStatus = (status) => {
    states.push(status.state);
    events.emit(status.state, status);
  };
  const stop = startSync(
    game,
    { url, fetch, onStatus },
    { afterPlay: 1, retry: 1, timeout: NEVER, longest: NEVER, ...times },
  );
  t.after(stop);
  return { stop, states, next: async (state) => (await once(events, state))[0] };
}
