import { fieldsOf } from './fields.js';
import { MemoryStore, VERSION, type Change } from './store.js';

const NAME = 'reversi-elements';
const TABLE = 'saves';
/** Some browsers never answer a request to open, and the game must still begin. */
const OPEN_LIMIT_MS = 4000;

const isNewer = (value: unknown): boolean => {
  const { version } = fieldsOf(value);
  return typeof version === 'number' && version > VERSION;
};

/** IndexedDB, whose transactions keep tabs from overwriting each other, with memory to fall back on. */
export class BrowserStore extends MemoryStore {
  #database?: Promise<IDBDatabase>;
  #channel?: BroadcastChannel;
  /** Keys that could not be written: from then on they live in memory. */
  readonly #detached = new Set<string>();

  override async update(keys: string[], change: Change): Promise<void> {
    let outcome: { written?: unknown[] } | undefined;
    try {
      const transaction = (await this.#open()).transaction(TABLE, 'readwrite');
      const table = transaction.objectStore(TABLE);
      const reads = keys.map((key) => table.get(key));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        reads[keys.length - 1].onsuccess = () => {
          outcome = { written: change(keys.map((key, index) => this.#read(key, reads[index].result))) };
          if (keys.some((key) => this.#detached.has(key))) {
            this.#detach(keys, outcome.written);
            return;
          }
          try {
            outcome.written?.forEach((value, index) => table.put(value, keys[index]));
          } catch {
            transaction.abort();
          }
        };
      });
    } catch {
      this.#detach(keys, outcome ? outcome.written : change(keys.map((key) => this.values.get(key))));
      return;
    }
    this.remember(keys, outcome?.written);
    if (outcome?.written) this.#broadcast(keys);
  }

  override watch(key: string, listener: () => void): () => void {
    const stop = super.watch(key, listener);
    this.#listen(true);
    return () => {
      stop();
      this.#listen(this.watchers.size > 0);
    };
  }

  #read(key: string, stored: unknown): unknown {
    if (isNewer(stored)) this.#detach([key]);
    else if (!this.#detached.has(key) || !this.values.has(key)) this.values.set(key, stored);
    return this.values.get(key);
  }

  #detach(keys: string[], written?: unknown[]): void {
    for (const key of keys) this.#detached.add(key);
    this.remember(keys, written);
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
        reject(request.error as Error);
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
    if (on) {
      this.#channel ??= new BroadcastChannel(NAME);
      this.#channel.onmessage = ({ data }) => {
        this.notify(Array.isArray(data) ? (data as string[]) : undefined);
      };
    } else {
      this.#channel?.close();
      this.#channel = undefined;
    }
  }
}

export const browserStore = new BrowserStore();
