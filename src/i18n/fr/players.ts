import type { PLAYER_TEXTS } from '../en/players.js';
import type { Translation } from '../text.js';

export const players: Translation<typeof PLAYER_TEXTS> = {
  you: 'Vous',
  computer: 'Ordinateur',
  youPassed: 'Sans coup, vous avez passé.',
  theyPassed: '{name} a dû passer.',
};
