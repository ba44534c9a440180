import { asRecord } from '../runtime/fields.js';
import { newId } from '../runtime/id.js';
import { TaskQueue } from '../runtime/queue.js';
import { mergeSaves, readHistory, readSave, type PendingPayment, type Save } from './save.js';
import { SAVE_FORMAT_VERSION, type Store, type StoreMerger, type StoreUpdate, type StoreWrites } from './store.js';

/** Edits a save, and says whether to write it. If the write is lost, it is run again on a fresh reading. */
export type SaveEdit = (save: Save) => boolean;

export const NO_EDIT: SaveEdit = () => false;

interface Reading {
  save: Save;
  /** Stored under `game:`, and replaced whenever `history:` is written. */
  revision: unknown;
  /** The database was failing, so this history may be older than its revision says. */
  isFromMemory: boolean;
  isWritten: boolean;
  /** Whether more than payments was changed. */
  isExportChanged: boolean;
}

const TRAVELS = ['opener', 'rounds', 'history'] as const;

const joinSave = ([game, history]: unknown[]): Save => readSave(game, readHistory(history));

const has = (payments: PendingPayment[], { id }: PendingPayment): boolean =>
  payments.some((payment) => payment.id === id);

/** The payments that either side has open, but for those that were settled in memory. */
const mergePayments = (
  stored: PendingPayment[],
  inMemory: PendingPayment[],
  base: PendingPayment[],
): PendingPayment[] => [
  ...stored.filter((payment) => has(inMemory, payment) || !has(base, payment)),
  ...inMemory.filter((payment) => !has(stored, payment) && !has(base, payment)),
];

/** One tag's save in a store: the latest reading of it, and edits made one at a time. */
export class SaveFile implements StoreMerger {
  latest: Save = readSave();
  readonly keys: string[];

  readonly #store: Store;
  readonly #onExportChanged?: () => void;
  readonly #queue = new TaskQueue();
  #last?: Reading;
  #update?: StoreUpdate;

  constructor(store: Store, storageKey: string, onExportChanged?: () => void) {
    this.#onExportChanged = onExportChanged;
    this.#store = store;
    this.keys = [`game:${storageKey}`, `history:${storageKey}`];
  }

  get failed(): boolean {
    return this.#store.failed;
  }

  /** Calls `listener` when somebody else has written. Every write includes the first key. */
  watch(listener: () => void): () => void {
    return this.#store.watch(this.keys[0], (cause) => {
      if (!cause || cause !== this.#update) listener();
    });
  }

  /** Edits the stored save. `then` runs before any later edit, so that readings are never shown out of order. */
  update(edit: SaveEdit, then?: (isWritten: boolean) => void): Promise<boolean> {
    return this.#queue.run(async () => {
      let reading = this.#last && (await this.#transact(edit, this.#last));
      while (!reading) reading = await this.#transact(edit);
      this.#last = reading;
      this.latest = reading.save;
      then?.(reading.isWritten);
      if (reading.isExportChanged) this.#onExportChanged?.();
      return reading.isWritten;
    });
  }

  merge(storedValues: unknown[], valuesInMemory: unknown[], [baseGame]: unknown[]): StoreWrites {
    const [stored, inMemory] = [joinSave(storedValues), joinSave(valuesInMemory)];
    const payments = mergePayments(stored.payments, inMemory.payments, readSave(baseGame).payments);
    return this.#writesFor({ ...stored, ...mergeSaves(stored, inMemory), payments }, newId(), true);
  }

  /** With `known`, it takes the history from there, and gives nothing if that is out of date. */
  async #transact(edit: SaveEdit, known?: Reading): Promise<Reading | undefined> {
    let reading: Reading | undefined;
    this.#update = (stored) => {
      const oldRevision = asRecord(stored[0]).revision;
      reading = undefined;
      const isFromMemory = this.#store.failed;
      if (known && (known.revision !== oldRevision || known.isFromMemory !== isFromMemory)) return undefined;
      const before = known ? readSave(stored[0], known.save.history) : joinSave(stored);
      const save = { ...before };
      const isWritten = edit(save);
      const isNewHistory = isWritten && save.history !== before.history;
      const revision = isNewHistory ? newId() : oldRevision;
      const isExportChanged = isWritten && TRAVELS.some((field) => save[field] !== before[field]);
      reading = { save: isWritten ? save : before, revision, isFromMemory, isWritten, isExportChanged };
      return isWritten ? this.#writesFor(save, revision, isNewHistory) : undefined;
    };
    await this.#store.update(known ? this.keys.slice(0, 1) : this.keys, this.#update, this);
    return reading;
  }

  #writesFor({ history, ...game }: Save, revision: unknown, withHistory: boolean): StoreWrites {
    return {
      [this.keys[0]]: { version: SAVE_FORMAT_VERSION, revision, ...game },
      ...(withHistory && { [this.keys[1]]: { version: SAVE_FORMAT_VERSION, ...history } }),
    };
  }
}
