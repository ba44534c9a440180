import type { COURSE_MENU_TEXTS } from '../en/course-menu.js';
import type { Translation } from '../text.js';

export const courseMenuTexts: Translation<typeof COURSE_MENU_TEXTS> = {
  courseAbout: '12 korte lessen',
  courseNewHere: 'Nieuw hier?',
  courseNext: 'Hierna: {name}',
  courseBeat: 'Versla {name}',
  courseRules: 'Zo speel je',
  courseTakeCorners: 'Hoeken',
  courseGuardCorners: 'Naast de hoek',
  courseFewerIsBetter: 'Minder is beter',
  courseQuietMoves: 'Stille zetten',
  courseFewReplies: 'Weinig antwoorden laten',
  courseEdges: 'Randen',
  courseSafePieces: 'Vaste stenen',
  courseLastMove: 'De laatste zet',
  courseCounting: 'Het einde uittellen',
  courseExceptions: 'Uitzonderingen',
  courseOpenings: 'Drie openingen',
};
