import { sharedValue } from '../runtime/shared.js';
import type { Blocked, Plugin } from './plugin.js';

type PluginName = 'coach';

type Plugins = Map<PluginName, Plugin | Blocked>;

const plugins = (): Plugins => sharedValue('plugins', (): Plugins => new Map());
const listeners = (): Set<() => void> => sharedValue('pluginListeners', () => new Set());

export const findPlugin = (name: PluginName): Plugin | Blocked | undefined => plugins().get(name);

/** Offers a plugin to every tag on the page, now and later. If a script is loaded twice, the first copy stays. */
export function registerPlugin(name: PluginName, create: () => Plugin | Blocked): void {
  if (plugins().has(name)) return;
  plugins().set(name, create());
  for (const listener of listeners()) listener();
}

/** Calls `listener` whenever a plugin is registered, until the returned function is called. */
export function onPlugin(listener: () => void): () => void {
  listeners().add(listener);
  return () => listeners().delete(listener);
}
