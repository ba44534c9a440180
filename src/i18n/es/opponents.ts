import type { OPPONENT_TEXTS } from '../en/opponents.js';
import type { Translation } from '../text.js';

export const opponentsTexts: Translation<typeof OPPONENT_TEXTS> = {
  opponentFailed: '{name} no ha podido mover.',
  waitingFor: 'Esperando a {name}…',
  askAgain: 'Reintentar',
  loading: 'Cargando…',
  loadFailed: 'No se ha cargado una parte del juego. Comprueba tu conexión.',
  tryAgain: 'Volver a intentarlo',
  pluginMissing: 'El entrenador no se ha cargado. Recarga la página.',
  modeMissing: '{mode} no se ha cargado y aún no puede jugar.',
  modeArrived: '{mode} se ha cargado y ya puede jugar.',
};
