import type { Coach } from './coach-seam.js';
import type { Texts } from './messages/text.js';

/** What separately loaded bundles add. It hangs on the global object because they share no module. */
interface Registry {
  /** By lower-case language tag. */
  locales: Record<string, Texts | undefined>;
  coach?: Coach;
  /** In place of the coach: why it cannot work on this page. */
  coachObstacle?: string;
  listeners: Set<() => void>;
}

const KEY = Symbol.for('reversi-elements');

export const registry = (): Registry =>
  ((globalThis as { [KEY]?: Registry })[KEY] ??= { locales: {}, listeners: new Set() });

/** Adds to the registry, and has the tags on the page look again. */
export function register(add: (registry: Registry) => void): void {
  add(registry());
  for (const listener of registry().listeners) listener();
}
