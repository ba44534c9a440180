import type { Mode } from '../model/modes.js';
import { globalSingleton } from '../runtime/global-singleton.js';
import type { BlockedPlugin, Plugin, PluginMode } from './plugin.js';

export type PluginModes = Partial<Record<Mode, PluginMode>>;

/** By name, in the order of their arrival. */
export const registeredPlugins = (): Map<string, Plugin | BlockedPlugin> =>
  globalSingleton('plugins', () => new Map<string, Plugin | BlockedPlugin>());

const listeners = (): Set<() => void> => globalSingleton('pluginListeners', () => new Set());

/** Offers a plugin to every tag on the page, now and later. If a script is loaded twice, the first copy stays. */
export function registerPlugin(name: string, create: () => Plugin | BlockedPlugin): void {
  if (registeredPlugins().has(name)) return;
  registeredPlugins().set(name, create());
  for (const listener of listeners()) listener();
}

/** Calls `listener` whenever a plugin is registered, until the returned function is called. */
export function onPluginRegistered(listener: () => void): () => void {
  listeners().add(listener);
  return () => listeners().delete(listener);
}

export const modesOfPlugins = (plugins: Plugin[]): PluginModes =>
  Object.fromEntries(plugins.flatMap(({ modes }) => Object.entries(modes ?? {})));
