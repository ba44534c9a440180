import type { LESSON_TAG_TEXTS } from '../en/lesson-tag.js';
import type { Translation } from '../text.js';

export const lessonTagTexts: Translation<typeof LESSON_TAG_TEXTS> = {
  lessonName: 'Lektion',
  lessonStep: 'Schritt {number} von {total}',
  lessonBack: 'Zurück',
  lessonNext: 'Weiter',
  lessonNextStep: 'Nächster Schritt',
  lessonFinish: 'Abschließen',
  lessonAgain: 'Lektion wiederholen',
  lessonWaiting: 'Löse die Aufgabe oder lass sie dir zeigen, um weiterzukommen.',
  lessonFinished: 'Du hast die Lektion abgeschlossen.',
  lessonError: 'Diese Lektion lässt sich nicht in Schritten anzeigen.',
  lessonNoSections: 'Setze jeden Schritt in eine <section>, direkt im Tag.',
};
