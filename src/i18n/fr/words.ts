import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const words: Translation<typeof WORDS_TEXTS> = {
  words: 'Plateau en mots',
  wordsLast: 'Dernier coup',
  wordsScore: 'Score',
  wordsOverview: 'Vue d’ensemble',
  wordsHistory: 'Coups joués',
  wordsPlay: 'Jouer {square}',
  wordsNameFlips: 'Toujours nommer les cases retournées',
};
