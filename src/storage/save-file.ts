import { Queue } from '../runtime/queue.js';
import { joinSave, keysOf, splitSave } from './save-keys.js';
import { readSave, type Save } from './save.js';
import type { Store } from './store.js';

/** Edits a save, and says whether to write it. */
export type Edit = (save: Save) => boolean;

export const NO_EDIT: Edit = () => false;

/** One tag's save in a store: the latest reading of it, and changes made one at a time. */
export class SaveFile {
  latest: Save = readSave();

  readonly #store: Store;
  readonly #keys: string[];
  readonly #queue = new Queue();

  constructor(store: Store, storageKey: string) {
    this.#store = store;
    this.#keys = keysOf(storageKey);
  }

  get failed(): boolean {
    return this.#store.failed;
  }

  /** Every write names the first key, so it alone is watched. */
  watch(listener: () => void): () => void {
    return this.#store.watch(this.#keys[0], listener);
  }

  /** Edits the stored save. `then` runs before any later change, so that readings are never shown out of order. */
  update(edit: Edit, then: (isChanged: boolean) => void): Promise<boolean> {
    return this.#queue.run(async () => {
      let save = this.latest;
      let isChanged = false;
      await this.#store.update(this.#keys, (stored) => {
        save = joinSave(stored);
        isChanged = edit(save);
        return isChanged ? splitSave(save, stored) : undefined;
      });
      this.latest = save;
      then(isChanged);
      return isChanged;
    });
  }
}
