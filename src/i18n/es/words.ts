import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const words: Translation<typeof WORDS_TEXTS> = {
  words: 'Tablero en palabras',
  wordsLast: 'Última jugada',
  wordsScore: 'Marcador',
  wordsOverview: 'Vista general',
  wordsHistory: 'Jugadas hechas',
  wordsPlay: 'Jugar {square}',
  wordsNameFlips: 'Nombrar siempre las casillas volteadas',
};
