import type { LESSON_TAG_TEXTS } from '../en/lesson-tag.js';
import type { Translation } from '../text.js';

export const lessonTagTexts: Translation<typeof LESSON_TAG_TEXTS> = {
  lessonName: 'Lección',
  lessonStep: 'Paso {number} de {total}',
  lessonBack: 'Atrás',
  lessonNext: 'Siguiente',
  lessonNextStep: 'Paso siguiente',
  lessonFinish: 'Terminar',
  lessonAgain: 'Repetir la lección',
  lessonWaiting: 'Para seguir, resuelve el problema o pide verlo.',
  lessonFinished: 'Has terminado la lección.',
  lessonError: 'Esta lección no se puede mostrar por pasos.',
  lessonNoSections: 'Pon cada paso en un <section>, directamente dentro de la etiqueta.',
};
