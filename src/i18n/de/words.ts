import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const wordsTexts: Translation<typeof WORDS_TEXTS> = {
  words: 'Brett in Worten',
  wordsLast: 'Letzter Zug',
  wordsScore: 'Stand',
  wordsOverview: 'Überblick',
  wordsHistory: 'Bisherige Züge',
  wordsMoves: 'Bisherige Züge: {moves}.',
  wordsNoMoves: 'Noch keine Züge.',
  wordsYourMoves: { one: 'Du hast {count} Zug', other: 'Deine {count} Züge' },
  wordsTheirMoves: { one: '{count} Zug für {name}', other: '{count} Züge für {name}' },
  wordsPlay: '{square} spielen',
  wordsNameFlips: 'Umgedrehte Felder immer nennen',
};
