import type { PRACTICE_TEXTS } from '../en/practice.js';
import type { Translation } from '../text.js';

export const practiceTexts: Translation<typeof PRACTICE_TEXTS> = {
  practiceTitle: 'Oefenen',
  practiceNumber: '{number} van {total}',
  practiceAsk: 'Vorige keer: ‘{reason}’. Probeer een stip voor {side}.',
  practiceSource: 'Uit je partij van {date} ({name}), gedraaid.',
  practiceDone: 'Klaar met oefenen',
  practiceResult: '{count} van {total} in één keer opgelost.',
  practiceNoneDue: 'Vandaag staat er niets klaar.',
  practiceReturns: 'Een fout die je mist, komt de volgende dag terug. Een die je oplost, steeds minder vaak.',
};
