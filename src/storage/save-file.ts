import { readSave, type Save } from './save.js';
import type { Store } from './store.js';

/** One tag's save in a store: the latest reading of it, and changes made one at a time. */
export class SaveFile {
  latest: Save = readSave();

  readonly #store: Store;
  readonly #key: string;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#key = `game:${name}`;
  }

  get failed(): boolean {
    return this.#store.failed;
  }

  watch(listener: () => void): () => void {
    return this.#store.watch(this.#key, listener);
  }

  /**
   * Lets `change` edit the stored save, which is written if it returns true. `then` runs before any later
   * change, so that readings are never shown out of order.
   */
  update(change: (save: Save) => boolean, then: (isChanged: boolean) => void): Promise<boolean> {
    const done = this.#queue.then(async () => {
      let save = this.latest;
      let isChanged = false;
      await this.#store.update([this.#key], ([stored]) => {
        save = readSave(stored);
        isChanged = change(save);
        return isChanged ? [save] : undefined;
      });
      this.latest = save;
      then(isChanged);
      return isChanged;
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }
}
