import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const wordsTexts: Translation<typeof WORDS_TEXTS> = {
  words: 'Tablero en palabras',
  wordsLast: 'Última jugada',
  wordsScore: 'Marcador',
  wordsOverview: 'Vista general',
  wordsHistory: 'Jugadas hechas',
  wordsMoves: 'Jugadas hasta ahora: {moves}.',
  wordsNoMoves: 'Aún no hay jugadas.',
  wordsYourMoves: { one: 'Tienes {count} jugada', other: 'Tus {count} jugadas' },
  wordsTheirMoves: { one: '{count} jugada para {name}', other: '{count} jugadas para {name}' },
  wordsPlay: 'Jugar {square}',
  wordsNameFlips: 'Nombrar siempre las casillas volteadas',
};
