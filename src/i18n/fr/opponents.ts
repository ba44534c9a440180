import type { OPPONENT_TEXTS } from '../en/opponents.js';
import type { Translation } from '../text.js';

export const opponentsTexts: Translation<typeof OPPONENT_TEXTS> = {
  opponentFailed: '{name} n’a pas pu jouer.',
  waitingFor: 'En attente de {name}…',
  askAgain: 'Réessayer',
  loading: 'Chargement…',
  loadFailed: 'Une partie du jeu n’a pas été chargée. Vérifiez votre connexion.',
  tryAgain: 'Réessayer',
  pluginMissing: 'Le coach n’a pas été chargé. Rechargez la page.',
  modeMissing: 'Le niveau {mode} n’est pas chargé et ne peut pas encore jouer.',
  modeArrived: 'Le niveau {mode} est chargé et prêt à jouer.',
};
