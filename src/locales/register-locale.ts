import type { Messages } from '../messages/game.js';
import { register } from '../registry.js';

/** Makes a language known to every tag on the page, now and later. Its type demands every text. */
export function registerLocale(tag: string, texts: Required<Messages>): void {
  register(({ locales }) => {
    locales[tag] = texts;
  });
}
