import type { LESSON_TAG_TEXTS } from '../en/lesson-tag.js';
import type { Translation } from '../text.js';

export const lessonTagTexts: Translation<typeof LESSON_TAG_TEXTS> = {
  lessonName: 'Les',
  lessonStep: 'Stap {number} van {total}',
  lessonBack: 'Terug',
  lessonNext: 'Volgende',
  lessonNextStep: 'Volgende stap',
  lessonFinish: 'Afronden',
  lessonAgain: 'Les herhalen',
  lessonWaiting: 'Los de puzzel op of laat hem zien om verder te gaan.',
  lessonFinished: 'Je hebt de les afgerond.',
  lessonError: 'Deze les kan niet in stappen worden getoond.',
  lessonNoSections: 'Zet elke stap in een <section>, direct binnen de tag.',
};
