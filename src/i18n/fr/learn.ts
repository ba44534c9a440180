import type { LEARN_TEXTS } from '../en/learn.js';
import type { Translation } from '../text.js';

export const learnTexts: Translation<typeof LEARN_TEXTS> = {
  learnPractise: 'S’exercer',
  learnMistakes: '{count} de vos propres erreurs',
  learnPlay: 'Jouer une partie',
  learnNoneKept: 'Vos erreurs reviendront ici demain',
  learnNoneDue: 'Rien à revoir aujourd’hui',
  learnHow:
    'Le coach relit vos parties contre l’ordinateur. Il y cherche une habitude, et vous repropose vos erreurs les jours suivants.',
  habitTitle: 'Votre habitude la plus coûteuse',
  habitTimes: '{count} fois dans vos {games} dernières parties',
  habitSame: '{count} fois dans vos {games} dernières parties, comme avant',
  habitDown: '{count} fois dans vos {games} dernières parties, contre {before} avant',
  habitUp: '{count} fois dans vos {games} dernières parties, contre seulement {before} avant',
};
