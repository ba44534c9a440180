/** The format version that this code reads and writes. A value with a higher one is left alone. */
export const VERSION = 2;

/** Values to write, by key. */
export type Writes = Record<string, unknown>;

/** Takes the stored values of some keys, and gives what to write, if anything. */
export type Update = (values: unknown[]) => Writes | undefined;

/** Joins what was changed in memory with what the database holds, once that works again. */
export interface Merger {
  keys: string[];
  /** `base` is what memory held before those changes. */
  merge(stored: unknown[], inMemory: unknown[], base: unknown[]): Writes;
}

/** `cause` is the update that was written, if that happened on this page. */
export type Watcher = (cause?: Update) => void;

/** Values by key, shared by everything that holds the same store. */
export interface Store {
  /**
   * Runs `update` with no other between its read and its write, and again if that write is lost. Never rejects. An update
   * made in memory alone is run again on the database when that returns, unless a `merger` stands in for it.
   */
  update(keys: string[], update: Update, merger?: Merger): Promise<void>;
  /** Calls `listener` when the value of `key` may have changed, until the returned function is called. */
  watch(key: string, listener: Watcher): () => void;
  /** Whether changes are being kept in memory instead of the database. */
  readonly failed: boolean;
}

/** Keeps nothing beyond the page: for the Arcade, for practice, and for when the browser will not store. */
export class MemoryStore implements Store {
  failed = false;
  protected readonly values = new Map<string, unknown>();
  protected readonly watchers = new Map<Watcher, string>();

  update(keys: string[], update: Update): Promise<void> {
    this.remember(update(keys.map((key) => this.values.get(key))), update);
    return Promise.resolve();
  }

  watch(key: string, listener: Watcher): () => void {
    this.watchers.set(listener, key);
    return () => {
      this.watchers.delete(listener);
    };
  }

  protected remember(writes: Writes | undefined, cause: Update): void {
    if (!writes) return;
    for (const [key, value] of Object.entries(writes)) this.values.set(key, value);
    this.notify(Object.keys(writes), cause);
  }

  /** Calls the watchers of these keys, or else all of them. */
  protected notify(keys?: string[], cause?: Update): void {
    for (const [listener, key] of this.watchers) if (keys?.includes(key) ?? true) listener(cause);
  }
}
