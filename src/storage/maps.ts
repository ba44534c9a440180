// Helpers for stored maps. Their ids may come from an imported text, so `__proto__` is an id like any other.
import { asRecord } from '../runtime/fields.js';

export type ById<Item> = Readonly<Record<string, Item>>;

/** What two copies of an item are compared by, the most important first. */
export type MergeRank = (number | string)[];

export const lookUpById = <Item>(map: ById<Item>, id: string): Item | undefined =>
  Object.hasOwn(map, id) ? map[id] : undefined;

/** Keeps each item that `read` accepts. */
export function readMap<Item>(stored: unknown, read: (item: unknown, id: string) => Item | undefined): ById<Item> {
  const items = Object.entries(asRecord(stored)).map(([id, item]) => [id, read(item, id)] as const);
  return Object.fromEntries(items.filter(([, item]) => item !== undefined)) as ById<Item>;
}

/** Every id of either map. `choose` settles an id that both have. */
export function mergeMaps<Item>(ours: ById<Item>, theirs: ById<Item>, choose: (a: Item, b: Item) => Item): ById<Item> {
  const merged = new Map(Object.entries(ours));
  for (const [id, item] of Object.entries(theirs)) {
    const own = merged.get(id);
    merged.set(id, own === undefined ? item : choose(own, item));
  }
  return Object.fromEntries(merged);
}

/** Sorts the highest rank first. */
export function compareByRank<Item>(rank: (item: Item) => MergeRank): (a: Item, b: Item) => number {
  return (a, b) => {
    const [first, second] = [rank(a), rank(b)];
    const differs = first.findIndex((value, index) => value !== second[index]);
    if (differs < 0) return 0;
    return first[differs] > second[differs] ? -1 : 1;
  };
}

/** Chooses the copy of higher rank. Copies of equal rank must be equal, so that every device chooses alike. */
export function keepHigherRank<Item>(rank: (item: Item) => MergeRank): (a: Item, b: Item) => Item {
  const compare = compareByRank(rank);
  return (a, b) => (compare(a, b) > 0 ? b : a);
}

/** JSON with its keys in order, so that equal values give equal texts. */
export const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_key, item: unknown) => {
    if (asRecord(item) !== item) return item;
    return Object.fromEntries(Object.entries(asRecord(item)).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** The time now, but later than `previous` however wrong the clock is. */
export const timestampAfter = (previous: number): number => Math.max(previous + 1, Date.now());
