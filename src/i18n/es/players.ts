import type { PLAYER_TEXTS } from '../en/players.js';
import type { Translation } from '../text.js';

export const players: Translation<typeof PLAYER_TEXTS> = {
  you: 'Tú',
  computer: 'Ordenador',
  youPassed: 'Sin jugada, pasaste.',
  theyPassed: '{name} tuvo que pasar.',
};
