import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const wordsTexts: Translation<typeof WORDS_TEXTS> = {
  words: 'Bord in woorden',
  wordsLast: 'Laatste zet',
  wordsScore: 'Stand',
  wordsOverview: 'Overzicht',
  wordsHistory: 'Gespeelde zetten',
  wordsMoves: 'Zetten tot nu toe: {moves}.',
  wordsNoMoves: 'Nog geen zetten.',
  wordsYourMoves: { one: 'Je hebt {count} zet', other: 'Jouw {count} zetten' },
  wordsTheirMoves: { one: '{count} zet voor {name}', other: '{count} zetten voor {name}' },
  wordsPlay: 'Speel {square}',
  wordsNameFlips: 'Omgedraaide velden altijd noemen',
};
