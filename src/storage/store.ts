/** The format version that this code reads and writes. A value with a higher one is left alone. */
export const SAVE_FORMAT_VERSION = 2;

/** Values to write, by key. */
export type StoreWrites = Record<string, unknown>;

/** Takes the stored values of some keys, and gives what to write, if anything. */
export type StoreUpdate = (values: unknown[]) => StoreWrites | undefined;

/** Joins what was changed in memory with what the database holds, once that works again. */
export interface StoreMerger {
  keys: string[];
  /** `base` is what memory held before those changes. */
  merge(stored: unknown[], inMemory: unknown[], base: unknown[]): StoreWrites;
}

/** `cause` is the update that was written, if that happened on this page. */
export type StoreWatcher = (cause?: StoreUpdate) => void;

/** Values by key, shared by everything that holds the same store. */
export interface Store {
  /**
   * Runs `update` with no other between its read and its write, and again if that write is lost. Never rejects. An update
   * made in memory alone is run again on the database when that returns, unless a `merger` stands in for it.
   */
  update(keys: string[], update: StoreUpdate, merger?: StoreMerger): Promise<void>;
  /** Calls `listener` when the value of `key` may have changed, until the returned function is called. */
  watch(key: string, listener: StoreWatcher): () => void;
  /** Whether changes are being kept in memory instead of the database. */
  readonly failed: boolean;
}

/** Keeps nothing beyond the page: for the Arcade, for practice, and for when the browser will not store. */
export class MemoryStore implements Store {
  failed = false;
  protected readonly values = new Map<string, unknown>();
  protected readonly watchers = new Map<StoreWatcher, string>();

  update(keys: string[], update: StoreUpdate): Promise<void> {
    this.remember(update(keys.map((key) => this.values.get(key))), update);
    return Promise.resolve();
  }

  watch(key: string, listener: StoreWatcher): () => void {
    this.watchers.set(listener, key);
    return () => {
      this.watchers.delete(listener);
    };
  }

  protected remember(writes: StoreWrites | undefined, cause: StoreUpdate): void {
    if (!writes) return;
    for (const [key, value] of Object.entries(writes)) this.values.set(key, value);
    this.notify(Object.keys(writes), cause);
  }

  /** Calls the watchers of these keys, or else all of them. */
  protected notify(keys?: string[], cause?: StoreUpdate): void {
    for (const [listener, key] of this.watchers) if (keys?.includes(key) ?? true) listener(cause);
  }
}
