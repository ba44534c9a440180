import type { COURSE_TEXTS } from '../en/course.js';
import type { Translation } from '../text.js';

export const courseTexts: Translation<typeof COURSE_TEXTS> = {
  courseCorners: 'Eerst de hoeken',
  courseRoom: 'Ruimte om te zetten',
  courseWhole: 'De hele partij',
  courseChapter: 'Hoofdstuk {number}',
  courseLesson: 'Les',
  courseMinutes: 'Zo’n 4 minuten',
  courseChallenge: 'In een echte partij',
  courseDone: 'Klaar',
  courseRight: 'Ja, {square}',
  courseShown: 'De oplossing is {square}',
  courseWrong: 'Niet {square}',
  courseUseDot: 'Niet {square}: zet op een stip',
  courseYouPass: 'Onderweg moest je passen.',
  courseReplay: 'Nog eens tonen',
  courseGoOn: 'Kies Volgende om door te gaan.',
  courseFinished: 'Les {number} klaar',
  courseRemember: 'Onthoud:',
  courseWon: { one: '+{count} munt', other: '+{count} munten' },
};
