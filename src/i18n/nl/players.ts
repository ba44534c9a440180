import type { PLAYER_TEXTS } from '../en/players.js';
import type { Translation } from '../text.js';

export const playersTexts: Translation<typeof PLAYER_TEXTS> = {
  you: 'Jij',
  computer: 'Computer',
  'computer.subject': 'De computer',
  youPassed: 'Je kon niet en moest passen.',
  theyPassed: '{name} moest passen.',
  countPair: '{first}–{second}',
  playAgain: 'Nog een keer',
};
