import type { GAME_TEXTS } from '../messages/game.js';
import type { Text } from '../messages/text.js';
import { register } from '../registry.js';

/** Makes a language known to every tag on the page, now and later. Its type demands every text. */
export function registerLocale(tag: string, texts: Record<keyof typeof GAME_TEXTS, Text>): void {
  register(({ locales }) => {
    locales[tag] = texts;
  });
}
