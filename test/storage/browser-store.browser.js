import { aTimeout, expect } from '@open-wc/testing';
import { BrowserStore } from '../../src/storage/browser-store.js';

describe('a stored value that cannot be read', () => {
  const { get } = IDBObjectStore.prototype;
  afterEach(() => (IDBObjectStore.prototype.get = get));

  it('leaves play in memory, without failing over and over or dropping what was played', async () => {
    const keys = ['unreadable:round', 'unreadable:history'];
    await new BrowserStore().update(keys, () => ['stored', 'stored']);
    IDBObjectStore.prototype.get = function (key) {
      if (key === keys[1]) queueMicrotask(() => this.transaction.abort());
      return get.call(this, key);
    };
    const store = new BrowserStore();
    const read = () => new Promise((resolve) => store.update(keys, ([round]) => void resolve(round)));
    const heard = [];
    const stop = store.watch(keys[0], (cause) => cause || heard.push(store.failed));
    await store.update(keys, () => ['played']);
    // The store tries again in the background. Another connection's turn comes after that.
    for (let turn = 0; turn < 3; turn++) await new BrowserStore().update([keys[0]], () => undefined);
    await aTimeout(0);
    stop();
    expect([heard, await read()]).to.deep.equal([[true], 'played']);
  });
});
