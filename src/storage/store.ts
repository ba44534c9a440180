/** The format version that this code reads and writes. A value stamped with a higher one is left alone. */
export const VERSION = 1;

/** Takes the stored values of some keys, and gives the values to write from the first key on, or nothing to write nothing. */
export type Change = (values: unknown[]) => unknown[] | undefined;

/** `cause` is the change that was written, if that happened on this page. */
export type Watcher = (cause?: Change) => void;

/** Values by key, shared by everything that holds the same store. */
export interface Store {
  /**
   * Runs `change` with no other change between its read and its write, and again if that write is lost. `reads` limits
   * it to reading the first so many keys. Never rejects.
   */
  update(keys: string[], change: Change, reads?: number): Promise<void>;
  /** Calls `listener` when the value of `key` may have changed, until the returned function is called. */
  watch(key: string, listener: Watcher): () => void;
  /** Whether something that should have been kept will be gone after this visit. */
  readonly failed: boolean;
}

/** Keeps nothing beyond the page: for the Arcade, for practice, and for when the browser will not store. */
export class MemoryStore implements Store {
  failed = false;
  protected readonly values = new Map<string, unknown>();
  protected readonly watchers = new Map<Watcher, string>();

  update(keys: string[], change: Change, reads?: number): Promise<void> {
    this.remember(keys, change(keys.slice(0, reads).map((key) => this.values.get(key))), change);
    return Promise.resolve();
  }

  watch(key: string, listener: Watcher): () => void {
    this.watchers.set(listener, key);
    return () => {
      this.watchers.delete(listener);
    };
  }

  protected remember(keys: string[], written: unknown[] | undefined, cause: Change): void {
    if (!written) return;
    for (const [index, value] of written.entries()) this.values.set(keys[index], value);
    this.notify(keys, cause);
  }

  /** Tells the watchers of these keys, or else all of them. */
  protected notify(keys?: string[], cause?: Change): void {
    for (const [listener, key] of this.watchers) if (keys?.includes(key) ?? true) listener(cause);
  }
}
