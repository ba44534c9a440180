import type { RIVAL_TEXTS } from '../en/rival.js';
import type { Translation } from '../text.js';

export const rivalTexts: Translation<typeof RIVAL_TEXTS> = {
  rivalPlayNow: 'Jetzt spielen',
  rivalMatches: 'Der Rivale ist so stark wie du',
  rivalAbout: 'Passt sich dir an',
  rivalLevel: 'Stufe',
  rivalUp: '{count} rauf',
  rivalDown: '{count} runter',
  rivalBest: 'Bestwert {level}',
  rivalLevelUp: 'Aufstieg',
  rivalLevelDown: 'Abstieg',
  rivalMovedUp: 'Du steigst von Stufe {from} auf {level}.',
  rivalMovedDown: 'Du fällst von Stufe {from} auf {level}.',
  rivalStays: 'Du bleibst auf Stufe {level}.',
  rivalBestLevel: 'Dein Bestwert ist Stufe {level}.',
  rivalHelped: 'Mit Hilfe bleibt die Stufe.',
  rivalPlay: 'Stufe {level} spielen',
  rivalTry: 'Probier mal',
  rivalSuggested: 'Gegen den Rivalen wird es knapper.',
};
