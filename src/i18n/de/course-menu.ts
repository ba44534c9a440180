import type { COURSE_MENU_TEXTS } from '../en/course-menu.js';
import type { Translation } from '../text.js';

export const courseMenuTexts: Translation<typeof COURSE_MENU_TEXTS> = {
  courseAbout: '12 kurze Lektionen',
  courseNewHere: 'Neu hier?',
  courseNext: 'Weiter: {name}',
  courseBeat: 'Besiege {name}',
  courseRules: 'So wird gespielt',
  courseTakeCorners: 'Ecken',
  courseGuardCorners: 'Neben der Ecke',
  courseFewerIsBetter: 'Weniger ist mehr',
  courseQuietMoves: 'Stille Züge',
  courseFewReplies: 'Wenige Antworten lassen',
  courseEdges: 'Kanten',
  courseSafePieces: 'Sichere Steine',
  courseLastMove: 'Der letzte Zug',
  courseCounting: 'Das Ende auszählen',
  courseExceptions: 'Ausnahmen',
  courseOpenings: 'Drei Eröffnungen',
};
