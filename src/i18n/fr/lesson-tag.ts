import type { LESSON_TAG_TEXTS } from '../en/lesson-tag.js';
import type { Translation } from '../text.js';

export const lessonTagTexts: Translation<typeof LESSON_TAG_TEXTS> = {
  lessonName: 'Leçon',
  lessonStep: 'Étape {number} sur {total}',
  lessonBack: 'Retour',
  lessonNext: 'Suivant',
  lessonNextStep: 'Étape suivante',
  lessonFinish: 'Terminer',
  lessonAgain: 'Refaire la leçon',
  lessonWaiting: 'Pour continuer, résolvez le problème ou demandez à le voir.',
  lessonFinished: 'Vous avez terminé la leçon.',
  lessonError: 'Cette leçon ne peut pas être affichée par étapes.',
  lessonNoSections: 'Mettez chaque étape dans une <section>, directement dans la balise.',
};
