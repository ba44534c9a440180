import type { OPPONENT_TEXTS } from '../en/opponents.js';
import type { Translation } from '../text.js';

export const opponentsTexts: Translation<typeof OPPONENT_TEXTS> = {
  opponentFailed: '{name} konnte nicht ziehen.',
  waitingFor: 'Warten auf {name} …',
  askAgain: 'Erneut fragen',
  loading: 'Wird geladen …',
  loadFailed: 'Ein Teil des Spiels wurde nicht geladen. Prüfe deine Verbindung.',
  tryAgain: 'Noch einmal versuchen',
  pluginMissing: 'Der Coach wurde nicht geladen. Lade die Seite neu.',
  modeMissing: '{mode} ist nicht geladen und kann noch nicht spielen.',
  modeArrived: '{mode} ist geladen und spielbereit.',
};
