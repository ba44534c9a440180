// IndexedDB in Node, which a test can make fail.
import { setImmediate } from 'node:timers/promises';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { BrowserStore } from '../../src/storage/browser-store.ts';
import { Device, Tab } from '../match/device.js';

export async function until(holds) {
  for (let turn = 0; !(await holds()); turn++) {
    if (turn > 5000) throw new Error(`Never true: ${holds}`);
    await setImmediate();
  }
}

export class TestDatabase {
  #factory = new IDBFactory();

  /** Writes `values`, and resolves to all that is stored. */
  dump(values = {}) {
    return new Promise((resolve) => {
      const request = this.#factory.open('reversi-elements');
      request.onupgradeneeded = () => request.result.createObjectStore('saves');
      request.onsuccess = () => {
        const table = request.result.transaction('saves', 'readwrite').objectStore('saves');
        for (const [key, value] of Object.entries(values)) table.put(value, key);
        const [keys, all] = [table.getAllKeys(), table.getAll()];
        all.onsuccess = () => resolve(Object.fromEntries(keys.result.map((key, at) => [key, all.result[at]])));
      };
    });
  }

  /** A page's tag. While `link.isBlocked`, that page cannot open the database. */
  async open(mode, { link = {}, script, date, ...options } = {}) {
    const store = new BrowserStore(() => (link.isBlocked ? undefined : this.#factory));
    const device = new Device({ script });
    if (date) device.date = date;
    const tab = new Tab(device, { store, ...options });
    await tab.session.load(mode);
    await tab.session.refresh();
    return Object.assign(tab, { store, device });
  }
}

/** Plays the person's part of a transcript, waiting for the database at each move. */
export async function follow(tab, transcript) {
  while (tab.transcript !== transcript) {
    await tab.match.play(transcript.slice(tab.transcript.length).slice(0, 2));
    await until(() => tab.round.result || tab.round.isPersonsTurn);
  }
}

/** Until the test ends, each of these calls aborts its transaction if `fails(key)`. */
export function failCalls(t, methods, fails) {
  for (const method of methods) {
    const real = IDBObjectStore.prototype[method];
    t.mock.method(IDBObjectStore.prototype, method, function (...args) {
      const request = real.apply(this, args);
      if (fails(args.at(-1))) {
        request.addEventListener('success', () => {
          request.onsuccess = null;
          this.transaction.abort();
        });
      }
      return request;
    });
  }
}
