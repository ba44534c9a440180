import type { LEARN_TEXTS } from '../en/learn.js';
import type { Translation } from '../text.js';

export const learnTexts: Translation<typeof LEARN_TEXTS> = {
  learnPractise: 'Üben',
  learnMistakes: '{count} deiner eigenen Fehler',
  learnPlay: 'Eine Runde spielen',
  learnNoneKept: 'Deine Fehler kommen morgen hierher zurück',
  learnNoneDue: 'Heute gibt es nichts zu üben',
  learnHow:
    'Der Coach geht deine Runden gegen den Computer durch. Er sucht nach einer Gewohnheit und legt dir deine Fehler an späteren Tagen wieder vor.',
  habitTitle: 'Deine teuerste Gewohnheit',
  habitTimes: '{count}-mal in deinen letzten {games} Spielen',
  habitSame: '{count}-mal in deinen letzten {games} Spielen, wie zuvor',
  habitDown: '{count}-mal in deinen letzten {games} Spielen, zuvor noch {before}-mal',
  habitUp: '{count}-mal in deinen letzten {games} Spielen, zuvor nur {before}-mal',
};
