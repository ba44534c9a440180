import type { COURSE_TEXTS } from '../en/course.js';
import type { Translation } from '../text.js';

export const courseTexts: Translation<typeof COURSE_TEXTS> = {
  courseCorners: 'Les coins d’abord',
  courseRoom: 'De la place pour jouer',
  courseWhole: 'Toute la partie',
  courseChapter: 'Chapitre {number}',
  courseLesson: 'Leçon',
  courseMinutes: 'Environ 4 minutes',
  courseChallenge: 'Dans une vraie partie',
  courseDone: 'Terminé',
  courseRight: 'Oui, {square}',
  courseShown: 'La solution est {square}',
  courseWrong: 'Pas {square}',
  courseUseDot: 'Pas {square}\u00a0: jouez sur un point',
  courseYouPass: 'En chemin, vous avez dû passer.',
  courseReplay: 'Revoir',
  courseGoOn: 'Choisissez Suivant pour continuer.',
  courseFinished: 'Leçon {number} terminée',
  courseRemember: 'À retenir\u00a0:',
  courseWon: { one: '+{count} pièce', other: '+{count} pièces' },
};
