import { fieldsOf } from '../runtime/fields.js';
import { Queue } from '../runtime/queue.js';
import { Database } from './database.js';
import { MemoryStore, VERSION, type Change, type Watcher } from './store.js';

const CHANNEL = 'reversi-elements';
const PAGE_TRANSITIONS = ['pagehide', 'pageshow'];

const isNewer = (value: unknown): boolean => {
  const { version } = fieldsOf(value);
  return typeof version === 'number' && version > VERSION;
};

/**
 * IndexedDB, whose transactions keep tabs from overwriting each other. While it fails everything lives in memory, and is
 * then written all together: keeping the wallet but not the round would part a payment from what it bought.
 */
export class BrowserStore extends MemoryStore {
  readonly #database = new Database();
  readonly #queue = new Queue();
  /** For each key changed in memory alone, what the database held when last seen. */
  readonly #unsaved = new Map<string, unknown>();
  /** What the latest failed transaction was to read. Until that can be read, saving cannot resume. */
  #unread: string[] = [];
  #channel?: BroadcastChannel;
  #hasMetNewer = false;
  #isRecovering = false;

  /** One at a time, so that a change whose write fails is in memory before the next one reads. */
  override update(keys: string[], change: Change, reads?: number): Promise<void> {
    return this.#queue.run(() => this.#apply(keys, change, keys.slice(0, reads)));
  }

  async #apply(keys: string[], change: Change, read: string[]): Promise<void> {
    const run = (): unknown[] | undefined => change(read.map((key) => this.values.get(key)));
    let written: unknown[] | undefined;
    if (!this.failed || (!this.#database.isDown && read.some((key) => !this.values.has(key)))) {
      const isDone = await this.#database.transact(read, (stored) => {
        read.forEach((key, index) => this.#take(key, stored[index]));
        written = this.failed ? undefined : run();
        return written?.map((value, index): [string, unknown] => [keys[index], value]) ?? [];
      });
      if (!isDone) {
        this.#unread = read;
        this.#fail();
      }
    }
    if (this.failed) {
      written = run();
      for (const key of keys.slice(0, written?.length ?? 0)) {
        if (!this.#unsaved.has(key)) this.#unsaved.set(key, this.values.get(key));
      }
    }
    this.remember(keys, written, change);
    if (this.failed) void this.#recover();
    else if (written) this.#broadcast(keys);
  }

  /** Tries to write what is in memory, while play goes on. If the database has moved on instead, it is followed. */
  async #recover(): Promise<void> {
    if (this.#isRecovering || this.#hasMetNewer) return;
    this.#isRecovering = true;
    const keys = [...this.#unsaved.keys()];
    const seen = [...this.#unsaved.values()];
    const latest = new Map(keys.map((key) => [key, this.values.get(key)]));
    let hasMovedOn = false;
    const isDone = await this.#database.transact([...keys, ...this.#unread], (stored) => {
      hasMovedOn = JSON.stringify(stored.slice(0, keys.length)) !== JSON.stringify(seen);
      return hasMovedOn ? [] : latest;
    });
    await this.#queue.run(() => {
      this.#isRecovering = false;
      if (!isDone) return;
      if (hasMovedOn) this.#unsaved.clear();
      else this.#markSaved(latest);
      if (this.#unsaved.size) void this.#recover();
      else this.#resume();
    });
  }

  #markSaved(saved: Map<string, unknown>): void {
    for (const [key, value] of saved) {
      if (value === this.values.get(key)) this.#unsaved.delete(key);
      else this.#unsaved.set(key, value);
    }
    this.#broadcast([...saved.keys()]);
  }

  #resume(): void {
    this.failed = this.#hasMetNewer;
    this.notify();
  }

  override watch(key: string, listener: Watcher): () => void {
    const stop = super.watch(key, listener);
    this.#listen();
    return () => {
      stop();
      if (!this.watchers.size) this.#stopListening();
    };
  }

  #take(key: string, stored: unknown): void {
    if (isNewer(stored)) {
      this.#hasMetNewer = true;
      this.#fail();
    } else if (!this.failed || !this.values.has(key)) {
      this.values.set(key, stored);
    }
  }

  #fail(): void {
    if (this.failed) return;
    this.failed = true;
    this.notify();
  }

  #broadcast(keys: string[]): void {
    const channel = this.#channel ?? new BroadcastChannel(CHANNEL);
    channel.postMessage(keys);
    if (!this.#channel) channel.close();
  }

  #listen(): void {
    if (typeof document === 'undefined') return;
    this.#openChannel();
    for (const type of PAGE_TRANSITIONS) addEventListener(type, this.#onPageTransition);
  }

  #stopListening(): void {
    if (typeof document === 'undefined') return;
    this.#closeChannel();
    for (const type of PAGE_TRANSITIONS) removeEventListener(type, this.#onPageTransition);
  }

  // A message to a page in the back/forward cache evicts it, so it stops listening and catches up on return.
  readonly #onPageTransition = ({ type }: Event): void => {
    if (type === 'pageshow') this.#openChannel();
    else this.#closeChannel();
    if (this.#channel) this.notify();
  };

  #closeChannel(): void {
    this.#channel?.close();
    this.#channel = undefined;
  }

  #openChannel(): void {
    try {
      this.#channel ??= new BroadcastChannel(CHANNEL);
      this.#channel.onmessage = ({ data }) => this.notify(Array.isArray(data) ? (data as string[]) : undefined);
    } catch {
      // A browser that blocks storage may block this too, and then there is nothing to hear of.
    }
  }
}

export const browserStore = new BrowserStore();
