import type { COURSE_TEXTS } from '../en/course.js';
import type { Translation } from '../text.js';

export const courseTexts: Translation<typeof COURSE_TEXTS> = {
  courseCorners: 'Primero, las esquinas',
  courseRoom: 'Sitio para jugar',
  courseWhole: 'La partida entera',
  courseChapter: 'Capítulo {number}',
  courseLesson: 'Lección',
  courseMinutes: 'Unos 4 minutos',
  courseChallenge: 'En una partida de verdad',
  courseDone: 'Hecho',
  courseRight: 'Sí, {square}',
  courseShown: 'La solución es {square}',
  courseWrong: 'No es {square}',
  courseUseDot: 'En {square} no: juega en un punto',
  courseYouPass: 'Por el camino tuviste que pasar.',
  courseReplay: 'Ver otra vez',
  courseGoOn: 'Elige Siguiente para continuar.',
  courseFinished: 'Lección {number} hecha',
  courseRemember: 'Recuerda:',
  courseWon: { one: '+{count} moneda', other: '+{count} monedas' },
};
