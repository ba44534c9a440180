import type { PLAYER_TEXTS } from '../en/players.js';
import type { Translation } from '../text.js';

export const playersTexts: Translation<typeof PLAYER_TEXTS> = {
  you: 'Tú',
  computer: 'Ordenador',
  'computer.subject': 'El ordenador',
  youPassed: 'Tuviste que pasar.',
  theyPassed: '{name} tuvo que pasar.',
  countPair: '{first}–{second}',
  playAgain: 'Otra partida',
};
