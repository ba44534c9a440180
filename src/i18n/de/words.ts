import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const words: Translation<typeof WORDS_TEXTS> = {
  words: 'Brett in Worten',
  wordsLast: 'Letzter Zug',
  wordsScore: 'Stand',
  wordsOverview: 'Überblick',
  wordsHistory: 'Bisherige Züge',
  wordsPlay: '{square} spielen',
  wordsNameFlips: 'Umgedrehte Felder immer nennen',
};
