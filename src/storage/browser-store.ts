import { fieldsOf } from '../runtime/fields.js';
import { Queue } from '../runtime/queue.js';
import { MemoryStore, VERSION, type Change, type Watcher } from './store.js';

const NAME = 'reversi-elements';
const TABLE = 'saves';
/** Some browsers never answer a request to open. Long, because giving up on a slow one hides the player's saves. */
const OPEN_LIMIT_MS = 10_000;

const isNewer = (value: unknown): boolean => {
  const { version } = fieldsOf(value);
  return typeof version === 'number' && version > VERSION;
};

/**
 * IndexedDB, whose transactions keep tabs from overwriting each other. After one failure everything lives in memory:
 * keeping the wallet but not the round, or the reverse, would part a payment from what it bought.
 */
export class BrowserStore extends MemoryStore {
  #database?: Promise<IDBDatabase>;
  #channel?: BroadcastChannel;
  readonly #queue = new Queue();

  /** One at a time, so that a change whose write fails is in memory before the next one reads. */
  override update(keys: string[], change: Change, reads?: number): Promise<void> {
    return this.#queue.run(() => this.#transact(keys, change, keys.slice(0, reads)));
  }

  async #transact(keys: string[], change: Change, read: string[]): Promise<void> {
    let outcome: { written?: unknown[] } | undefined;
    const run = (): unknown[] | undefined =>
      (outcome ??= { written: change(read.map((key) => this.values.get(key))) }).written;
    try {
      const transaction = (await this.#open()).transaction(TABLE, 'readwrite');
      const table = transaction.objectStore(TABLE);
      const reads = read.map((key) => table.get(key));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        reads[read.length - 1].onsuccess = () => {
          read.forEach((key, index) => this.#take(key, reads[index].result));
          try {
            if (!this.failed) run()?.forEach((value, index) => table.put(value, keys[index]));
          } catch {
            transaction.abort();
          }
        };
      });
    } catch {
      this.#fail();
    }
    this.remember(keys, run(), change);
    if (run() && !this.failed) this.#broadcast(keys);
  }

  override watch(key: string, listener: Watcher): () => void {
    const stop = super.watch(key, listener);
    this.#listen(true);
    return () => {
      stop();
      this.#listen(this.watchers.size > 0);
    };
  }

  #take(key: string, stored: unknown): void {
    if (isNewer(stored)) this.#fail();
    else if (!this.failed || !this.values.has(key)) this.values.set(key, stored);
  }

  #fail(): void {
    if (this.failed) return;
    this.failed = true;
    this.notify();
  }

  #open(): Promise<IDBDatabase> {
    return (this.#database ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME);
      const timer = setTimeout(reject, OPEN_LIMIT_MS);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onerror = (event) => {
        clearTimeout(timer);
        event.preventDefault();
        reject(new Error());
      };
      request.onsuccess = () => {
        clearTimeout(timer);
        const database = request.result;
        // Site data was cleared: let go, and open afresh for the next change.
        database.onversionchange = database.onclose = () => {
          database.close();
          this.#database = undefined;
        };
        resolve(database);
      };
    }));
  }

  #broadcast(keys: string[]): void {
    const channel = this.#channel ?? new BroadcastChannel(NAME);
    channel.postMessage(keys);
    if (!this.#channel) channel.close();
  }

  #listen(on: boolean): void {
    if (typeof document === 'undefined') return;
    this.#tune(on);
    for (const type of ['pagehide', 'pageshow']) {
      if (on) addEventListener(type, this.#onPageTransition);
      else removeEventListener(type, this.#onPageTransition);
    }
  }

  // A message to a page in the back/forward cache evicts it, so it stops listening and catches up on return.
  readonly #onPageTransition = ({ type }: Event): void => {
    this.#tune(type === 'pageshow');
    if (this.#channel) this.notify();
  };

  #tune(on: boolean): void {
    if (!on) {
      this.#channel?.close();
      this.#channel = undefined;
      return;
    }
    try {
      this.#channel ??= new BroadcastChannel(NAME);
      this.#channel.onmessage = ({ data }) => this.notify(Array.isArray(data) ? (data as string[]) : undefined);
    } catch {
      // A browser that blocks storage may block this too, and then there is nothing to hear of.
    }
  }
}

export const browserStore = new BrowserStore();
