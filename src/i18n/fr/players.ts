import type { PLAYER_TEXTS } from '../en/players.js';
import type { Translation } from '../text.js';

export const playersTexts: Translation<typeof PLAYER_TEXTS> = {
  you: 'Vous',
  computer: 'Ordinateur',
  'computer.subject': 'L’ordinateur',
  youPassed: 'Vous avez dû passer.',
  theyPassed: '{name} a dû passer.',
  countPair: '{first}–{second}',
  playAgain: 'Rejouer',
};
