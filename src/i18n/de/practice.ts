import type { PRACTICE_TEXTS } from '../en/practice.js';
import type { Translation } from '../text.js';

export const practiceTexts: Translation<typeof PRACTICE_TEXTS> = {
  practiceTitle: 'Üben',
  practiceNumber: '{number} von {total}',
  practiceAsk: 'Letztes Mal: „{reason}“. Probiere einen Punkt für {side} aus.',
  practiceSource: 'Aus deinem Spiel vom {date} ({name}), gedreht.',
  practiceDone: 'Übung beendet',
  practiceResult: '{count} von {total} im ersten Versuch gelöst.',
  practiceNoneDue: 'Heute ist nichts fällig.',
  practiceReturns: 'Ein verpasster Fehler kommt am nächsten Tag wieder, ein gelöster immer seltener.',
};
