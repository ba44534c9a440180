import type { OPPONENT_TEXTS } from '../en/opponents.js';
import type { Translation } from '../text.js';

export const opponentsTexts: Translation<typeof OPPONENT_TEXTS> = {
  opponentFailed: '{name} kon niet zetten.',
  waitingFor: 'Wachten op {name}…',
  askAgain: 'Vraag opnieuw',
  loading: 'Laden…',
  loadFailed: 'Een deel van het spel is niet geladen. Controleer je verbinding.',
  tryAgain: 'Probeer opnieuw',
  pluginMissing: 'De coach is niet geladen. Laad de pagina opnieuw.',
  modeMissing: '{mode} is niet geladen en kan nog niet spelen.',
  modeArrived: '{mode} is geladen en klaar om te spelen.',
};
