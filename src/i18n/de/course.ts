import type { COURSE_TEXTS } from '../en/course.js';
import type { Translation } from '../text.js';

export const courseTexts: Translation<typeof COURSE_TEXTS> = {
  courseCorners: 'Zuerst die Ecken',
  courseRoom: 'Raum zum Ziehen',
  courseWhole: 'Die ganze Partie',
  courseChapter: 'Kapitel {number}',
  courseLesson: 'Lektion',
  courseMinutes: 'Etwa 4 Minuten',
  courseChallenge: 'In einer echten Partie',
  courseDone: 'Geschafft',
  courseRight: 'Ja, {square}',
  courseShown: 'Die Lösung ist {square}',
  courseWrong: 'Nicht {square}',
  courseUseDot: 'Nicht {square}: Setze auf einen Punkt',
  courseYouPass: 'Unterwegs musstest du aussetzen.',
  courseReplay: 'Noch einmal zeigen',
  courseGoOn: 'Mit Weiter geht es weiter.',
  courseFinished: 'Lektion {number} geschafft',
  courseRemember: 'Merke:',
  courseWon: { one: '+{count} Münze', other: '+{count} Münzen' },
};
