import { sharedValue } from '../runtime/shared.js';
import type { Coach } from './plugin.js';

interface Registry {
  coach?: Coach;
  /** In place of the coach: why it cannot work on this page. */
  coachObstacle?: string;
}

export const registry = (): Registry => sharedValue('plugins', () => ({}));

/** Adds to the registry, and has the tags on the page look again. */
export function register(add: (registry: Registry) => void): void {
  add(registry());
  for (const listener of sharedValue('listeners', () => new Set<() => void>())) listener();
}
