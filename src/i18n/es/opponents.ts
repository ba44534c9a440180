import type { OPPONENT_TEXTS } from '../en/opponents.js';
import type { Translation } from '../text.js';

export const opponents: Translation<typeof OPPONENT_TEXTS> = {
  opponentFailed: '{name} no ha podido mover.',
  waitingFor: 'Esperando a {name}…',
  askAgain: 'Reintentar',
  modeMissing: '{mode} no se ha cargado y aún no puede jugar.',
  modeArrived: '{mode} se ha cargado y ya puede jugar.',
};
