import type { ENGLISH } from './en/index.js';
import type { Text } from './text.js';

/** Any of the game's texts, by key. What is left out falls back to the page's language, then to English. */
export type Messages = Partial<Record<keyof typeof ENGLISH, Text>>;
