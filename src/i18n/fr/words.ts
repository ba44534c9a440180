import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const wordsTexts: Translation<typeof WORDS_TEXTS> = {
  words: 'Plateau en mots',
  wordsLast: 'Dernier coup',
  wordsScore: 'Score',
  wordsOverview: 'Aperçu',
  wordsHistory: 'Coups joués',
  wordsMoves: 'Coups joués\u00a0: {moves}.',
  wordsNoMoves: 'Aucun coup joué.',
  wordsYourMoves: { one: 'Vous avez {count} coup', other: 'Vos {count} coups' },
  wordsTheirMoves: { one: '{count} coup pour {name}', other: '{count} coups pour {name}' },
  wordsPlay: 'Jouer {square}',
  wordsNameFlips: 'Toujours nommer les cases retournées',
};
