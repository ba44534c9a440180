import type { RIVAL_TEXTS } from '../en/rival.js';
import type { Translation } from '../text.js';

export const rivalTexts: Translation<typeof RIVAL_TEXTS> = {
  rivalPlayNow: 'Nu spelen',
  rivalMatches: 'De Rivaal is zo sterk als jij',
  rivalAbout: 'Past zich aan jou aan',
  rivalLevel: 'Niveau',
  rivalUp: '{count} omhoog',
  rivalDown: '{count} omlaag',
  rivalBest: 'Record {level}',
  rivalLevelUp: 'Omhoog',
  rivalLevelDown: 'Omlaag',
  rivalMovedUp: 'Je stijgt van niveau {from} naar {level}.',
  rivalMovedDown: 'Je zakt van niveau {from} naar {level}.',
  rivalStays: 'Je blijft op niveau {level}.',
  rivalBestLevel: 'Je record is niveau {level}.',
  rivalHelped: 'Met hulp blijft het niveau gelijk.',
  rivalPlay: 'Speel niveau {level}',
  rivalTry: 'Probeer',
  rivalSuggested: 'Tegen de Rivaal wordt het spannender.',
};
