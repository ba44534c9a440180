import type { COURSE_MENU_TEXTS } from '../en/course-menu.js';
import type { Translation } from '../text.js';

export const courseMenuTexts: Translation<typeof COURSE_MENU_TEXTS> = {
  courseAbout: '12 leçons courtes',
  courseNewHere: 'Débutant\u00a0?',
  courseNext: 'À suivre\u00a0: {name}',
  courseBeat: 'Battre {name}',
  courseRules: 'Comment jouer',
  courseTakeCorners: 'Les coins',
  courseGuardCorners: 'À côté du coin',
  courseFewerIsBetter: 'Moins, c’est mieux',
  courseQuietMoves: 'Coups tranquilles',
  courseFewReplies: 'Laisser peu de réponses',
  courseEdges: 'Les bords',
  courseSafePieces: 'Pions définitifs',
  courseLastMove: 'Le dernier coup',
  courseCounting: 'Compter la finale',
  courseExceptions: 'Les exceptions',
  courseOpenings: 'Trois ouvertures',
};
