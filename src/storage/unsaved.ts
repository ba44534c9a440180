import type { StoreMerger, StoreUpdate, StoreWrites } from './store.js';

type Values = ReadonlyMap<string, unknown>;

interface Redo {
  keys: string[];
  run(stored: unknown[], memory: Values): StoreWrites | undefined;
}

const pick = (values: Values, keys: string[]): unknown[] => keys.map((key) => values.get(key));

/** The changes that were made in memory alone, in their order. */
export class UnsavedChanges {
  readonly #redos = new Map<unknown, Redo>();

  get isEmpty(): boolean {
    return !this.#redos.size;
  }

  get keys(): string[] {
    return [...this.#redos.values()].flatMap(({ keys }) => keys);
  }

  addUpdate(keys: string[], update: StoreUpdate): void {
    this.#redos.set(update, { keys, run: update });
  }

  /** One merge covers every change of its keys. `before` is the memory without this change. */
  addMerge(merger: StoreMerger, before: Values): void {
    const { keys } = merger;
    const base = pick(before, keys);
    this.#add(keys[0], { keys, run: (stored, memory) => merger.merge(stored, pick(memory, keys), base) });
  }

  append(later: UnsavedChanges): void {
    for (const [id, redo] of later.#redos) this.#add(id, redo);
  }

  /** What to write to a database that holds `stored`. */
  redo(stored: Values, memory: Values): StoreWrites {
    const writes: StoreWrites = {};
    for (const redo of this.#redos.values()) {
      const values = redo.keys.map((key) => writes[key] ?? stored.get(key));
      Object.assign(writes, redo.run(values, memory));
    }
    return writes;
  }

  #add(id: unknown, redo: Redo): void {
    if (!this.#redos.has(id)) this.#redos.set(id, redo);
  }
}
