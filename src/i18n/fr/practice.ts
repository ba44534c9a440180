import type { PRACTICE_TEXTS } from '../en/practice.js';
import type { Translation } from '../text.js';

export const practiceTexts: Translation<typeof PRACTICE_TEXTS> = {
  practiceTitle: 'Exercices',
  practiceNumber: '{number} sur {total}',
  practiceAsk: 'La dernière fois\u00a0: «\u00a0{reason}\u00a0». Essayez un point pour {side}.',
  practiceSource: 'De votre partie du {date} ({name}), retournée.',
  practiceDone: 'Exercices terminés',
  practiceResult: 'Réussis du premier coup\u00a0: {count} sur {total}.',
  practiceNoneDue: 'Rien à revoir aujourd’hui.',
  practiceReturns: 'Une erreur ratée revient le lendemain. Une erreur corrigée revient de moins en moins souvent.',
};
