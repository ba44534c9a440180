import type { PRACTICE_TEXTS } from '../en/practice.js';
import type { Translation } from '../text.js';

export const practiceTexts: Translation<typeof PRACTICE_TEXTS> = {
  practiceTitle: 'Práctica',
  practiceNumber: '{number} de {total}',
  practiceAsk: 'La última vez: «{reason}». Prueba un punto con {side}.',
  practiceSource: 'De tu partida del {date} ({name}), girada.',
  practiceDone: 'Práctica terminada',
  practiceResult: 'Aciertos al primer intento: {count} de {total}.',
  practiceNoneDue: 'Hoy no toca nada.',
  practiceReturns: 'Un error que fallas vuelve al día siguiente. Uno que resuelves vuelve cada vez menos.',
};
