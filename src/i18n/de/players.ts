import type { PLAYER_TEXTS } from '../en/players.js';
import type { Translation } from '../text.js';

export const playersTexts: Translation<typeof PLAYER_TEXTS> = {
  you: 'Du',
  computer: 'Computer',
  'computer.subject': 'Der Computer',
  youPassed: 'Du musstest aussetzen.',
  theyPassed: '{name} musste aussetzen.',
  countPair: '{first}:{second}',
  playAgain: 'Noch einmal',
};
