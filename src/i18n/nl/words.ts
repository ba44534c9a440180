import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const words: Translation<typeof WORDS_TEXTS> = {
  words: 'Bord in woorden',
  wordsLast: 'Laatste zet',
  wordsScore: 'Stand',
  wordsOverview: 'Overzicht',
  wordsHistory: 'Gespeelde zetten',
  wordsPlay: 'Speel {square}',
  wordsNameFlips: 'Omgedraaide velden altijd noemen',
};
