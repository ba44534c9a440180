// Which of two changes is the later, when they were made on devices whose clocks may be wrong.
import { fieldsOf, tallyOf } from '../runtime/fields.js';

/** A value with the time of its latest change. */
export interface Stamped {
  value: unknown;
  stamp: number;
}

/** A deleted value stays as null, so that an older copy cannot bring it back. */
export type StampedMap = Record<string, Stamped>;

/** A save's own time, in milliseconds. It never goes back, and keeps pace with the fastest clock that it has met. */
export interface Clock {
  latest: number;
  /** How far that clock is ahead of this device's. */
  lead: number;
}

/** Changes in quick succession run a little ahead of the time, which is no sign of a wrong clock. */
const SLACK_MS = 5000;

export function readClock(stored: unknown): Clock {
  const { latest, lead } = fieldsOf(stored);
  return { latest: tallyOf(latest), lead: tallyOf(lead) };
}

/** Makes every stamp from now on later than this one. */
export function witness(clock: Clock, stamp: number): void {
  clock.latest = Math.max(clock.latest, stamp);
  const lead = clock.latest - Date.now();
  if (lead > clock.lead + SLACK_MS) clock.lead = lead;
}

/** The stamp of a change made now. */
export function tick(clock: Clock): number {
  witness(clock, Math.max(clock.latest + 1, Date.now() + clock.lead));
  return clock.latest;
}

export function isStamped(stored: unknown): stored is Stamped {
  const { value, stamp } = fieldsOf(stored);
  return value !== undefined && Number.isInteger(stamp);
}

/** Keeps every item that is sound. */
export const readStamped = (stored: unknown): StampedMap =>
  Object.fromEntries(Object.entries(fieldsOf(stored)).filter(([, item]) => isStamped(item))) as StampedMap;

/** Equal stamps are settled by the values, so that every device makes the same choice. */
export function isLater(item: Stamped, other: Stamped): boolean {
  if (item.stamp !== other.stamp) return item.stamp > other.stamp;
  return JSON.stringify(item.value) > JSON.stringify(other.value);
}

/** Every id of either map. Where both have it, theirs is taken if it `wins` over ours. */
export function mergeStamped(ours: StampedMap, theirs: StampedMap, wins = isLater): StampedMap {
  const taken = Object.entries(theirs).filter(([id, item]) => !Object.hasOwn(ours, id) || wins(item, ours[id]));
  return { ...ours, ...Object.fromEntries(taken) };
}
