import { globalSingleton } from '../runtime/global-singleton.js';
import type { ENGLISH } from './en/index.js';
import type { Texts, Translation } from './text.js';

const locales = (): Record<string, Texts | undefined> => globalSingleton('locales', () => ({}));
const listeners = (): Set<() => void> => globalSingleton('listeners', () => new Set());

/** Makes a language known to every tag on the page, now and later. Its type demands every text. */
export function registerLocale(tag: string, texts: Translation<typeof ENGLISH>): void {
  locales()[tag.toLowerCase()] = texts;
  for (const listener of listeners()) listener();
}

/** The registered language nearest to a tag: `pt-BR` itself, or else `pt`. */
export function findLocale(tag: string): Texts | undefined {
  const subtags = tag.toLowerCase().split('-');
  const nearestFirst = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join('-'));
  return nearestFirst.map((each) => locales()[each]).find(Boolean);
}

/** Calls `listener` whenever a language is registered, until the returned function is called. */
export function onLocaleRegistered(listener: () => void): () => void {
  listeners().add(listener);
  return () => listeners().delete(listener);
}
