import type { COURSE_MENU_TEXTS } from '../en/course-menu.js';
import type { Translation } from '../text.js';

export const courseMenuTexts: Translation<typeof COURSE_MENU_TEXTS> = {
  courseAbout: '12 lecciones breves',
  courseNewHere: '¿Empiezas?',
  courseNext: 'Sigue: {name}',
  courseBeat: 'Gana a {name}',
  courseRules: 'Cómo se juega',
  courseTakeCorners: 'Esquinas',
  courseGuardCorners: 'Junto a la esquina',
  courseFewerIsBetter: 'Menos es más',
  courseQuietMoves: 'Jugadas tranquilas',
  courseFewReplies: 'Deja pocas respuestas',
  courseEdges: 'Bordes',
  courseSafePieces: 'Fichas seguras',
  courseLastMove: 'La última jugada',
  courseCounting: 'Contar el final',
  courseExceptions: 'Excepciones',
  courseOpenings: 'Tres aperturas',
};
