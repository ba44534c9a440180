import type { PLAYER_TEXTS } from '../en/players.js';
import type { Translation } from '../text.js';

export const playersTexts: Translation<typeof PLAYER_TEXTS> = {
  you: 'あなた',
  computer: 'CPU',
  'computer.subject': 'CPU',
  youPassed: 'あなたは置けずパスしました。',
  theyPassed: '{name}は置けずパスしました。',
  countPair: '{first}–{second}',
  playAgain: 'もう一局',
};
