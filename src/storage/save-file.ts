import { fieldsOf } from '../runtime/fields.js';
import { newId } from '../runtime/id.js';
import { Queue } from '../runtime/queue.js';
import { joinSave, keysOf, splitSave } from './save-keys.js';
import type { Save } from './save.js';
import type { Change, Store } from './store.js';

/** Edits a save, and says whether to write it. If the write is lost, it is run again on a fresh reading. */
export type Edit = (save: Save) => boolean;

export const NO_EDIT: Edit = () => false;

/** How many of `keysOf` hold small values. */
const SMALL_KEYS = 2;

interface Outcome {
  save: Save;
  /** Stored under `more:`, and drawn anew whenever the history is written. */
  revision: unknown;
  isChanged: boolean;
  /** Whether the change was to more than payments. */
  isProgress: boolean;
}

/** One tag's save in a store: the latest reading of it, and changes made one at a time. */
export class SaveFile {
  latest: Save = joinSave([]);

  readonly #store: Store;
  readonly #keys: string[];
  readonly #onProgress?: () => void;
  readonly #queue = new Queue();
  #last?: Outcome;
  #change?: Change;

  /** `onProgress` hears of each change made here to what an export gives. */
  constructor(store: Store, storageKey: string, onProgress?: () => void) {
    this.#onProgress = onProgress;
    this.#store = store;
    this.#keys = keysOf(storageKey);
  }

  get failed(): boolean {
    return this.#store.failed;
  }

  /** Hears of what others write. Every write names the first key, so it alone is watched. */
  watch(listener: () => void): () => void {
    return this.#store.watch(this.#keys[0], (cause) => {
      if (!cause || cause !== this.#change) listener();
    });
  }

  /** Edits the stored save. `then` runs before any later change, so that readings are never shown out of order. */
  update(edit: Edit, then?: (isChanged: boolean) => void): Promise<boolean> {
    return this.#queue.run(async () => {
      let outcome = this.#last && (await this.#transact(edit, this.#last));
      while (!outcome) outcome = await this.#transact(edit);
      this.#last = outcome;
      this.latest = outcome.save;
      then?.(outcome.isChanged);
      if (outcome.isProgress) this.#onProgress?.();
      return outcome.isChanged;
    });
  }

  /** With `known`, it takes the history from there, and comes to nothing if that is out of date. */
  async #transact(edit: Edit, known?: Outcome): Promise<Outcome | undefined> {
    let outcome: Outcome | undefined;
    this.#change = (stored) => {
      const more = fieldsOf(stored[1]);
      outcome = undefined;
      if (known && known.revision !== more.revision) return undefined;
      const save = joinSave(stored, known?.save.history);
      const { history } = save;
      const stamps = JSON.stringify(save.stamps);
      const isChanged = edit(save);
      const revision = isChanged && save.history !== history ? newId() : more.revision;
      const isProgress = revision !== more.revision || stamps !== JSON.stringify(save.stamps);
      outcome = { save, revision, isChanged, isProgress };
      if (!isChanged) return undefined;
      const values = splitSave(save, { ...more, revision });
      return revision === more.revision ? values.slice(0, SMALL_KEYS) : values;
    };
    await this.#store.update(this.#keys, this.#change, known && SMALL_KEYS);
    return outcome;
  }
}
