import { asRecord } from '../runtime/fields.js';
import { TaskQueue } from '../runtime/queue.js';
import { Database } from './database.js';
import {
  MemoryStore,
  SAVE_FORMAT_VERSION,
  type StoreMerger,
  type StoreUpdate,
  type StoreWatcher,
  type StoreWrites,
} from './store.js';
import { UnsavedChanges } from './unsaved.js';

const CHANNEL = 'reversi-elements';
const PAGE_TRANSITIONS = ['pagehide', 'pageshow'];

const isNewer = (value: unknown): boolean => {
  const { version } = asRecord(value);
  return typeof version === 'number' && version > SAVE_FORMAT_VERSION;
};

/**
 * IndexedDB, whose transactions keep tabs from overwriting each other. While it fails everything lives in memory, and is
 * then written in one transaction: saving the wallet but not the round would part a payment from what it bought.
 */
export class BrowserStore extends MemoryStore {
  readonly #database: Database;
  readonly #queue = new TaskQueue();
  #unsaved = new UnsavedChanges();
  /** What the latest failed transaction was to read. Until that can be read, saving cannot resume. */
  #unread: string[] = [];
  #channel?: BroadcastChannel;
  #hasMetNewer = false;
  #isRecovering = false;

  constructor(factory = (): IDBFactory => indexedDB) {
    super();
    this.#database = new Database(factory, () => this.notify());
  }

  /** One at a time, so that an update whose write fails is in memory before the next one reads. */
  override update(keys: string[], update: StoreUpdate, merger?: StoreMerger): Promise<void> {
    return this.#queue.run(() => this.#apply(keys, update, merger));
  }

  async #apply(keys: string[], update: StoreUpdate, merger?: StoreMerger): Promise<void> {
    const run = (): StoreWrites | undefined => update(keys.map((key) => this.values.get(key)));
    let writes: StoreWrites | undefined;
    if (!this.failed || (!this.#database.isDown && keys.some((key) => !this.values.has(key)))) {
      const isDone = await this.#database.transact(keys, (stored) => {
        for (const [key, value] of stored) this.#cache(key, value);
        writes = this.failed ? undefined : run();
        return writes;
      });
      if (!isDone) {
        this.#unread = keys;
        this.#fail();
      }
    }
    if (this.failed) {
      writes = run();
      if (writes && merger) this.#unsaved.addMerge(merger, this.values);
      else if (writes) this.#unsaved.addUpdate(keys, update);
    }
    this.remember(writes, update);
    if (this.failed) void this.#recover();
    else if (writes) this.#broadcast(Object.keys(writes));
  }

  /** Tries to write the unsaved changes, while play goes on. */
  async #recover(): Promise<void> {
    if (this.#isRecovering || this.#hasMetNewer) return;
    this.#isRecovering = true;
    const [unsaved, memory] = [this.#unsaved, new Map(this.values)];
    this.#unsaved = new UnsavedChanges();
    const keys = [...new Set([...unsaved.keys, ...this.#unread])];
    const isDone = await this.#database.transact(keys, (stored) => {
      this.#hasMetNewer ||= [...stored.values()].some(isNewer);
      return this.#hasMetNewer ? undefined : unsaved.redo(stored, memory);
    });
    await this.#queue.run(() => {
      this.#isRecovering = false;
      if (!isDone) {
        unsaved.append(this.#unsaved);
        this.#unsaved = unsaved;
        return;
      }
      this.#broadcast(keys);
      if (!this.#unsaved.isEmpty) return void this.#recover();
      this.failed = this.#hasMetNewer;
      this.notify();
    });
  }

  override watch(key: string, listener: StoreWatcher): () => void {
    const stop = super.watch(key, listener);
    this.#listen();
    return () => {
      stop();
      if (!this.watchers.size) this.#stopListening();
    };
  }

  #cache(key: string, stored: unknown): void {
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
      // A browser that blocks storage may block this too, and then no other tab has anything to report.
    }
  }
}

export const browserStore = new BrowserStore();
