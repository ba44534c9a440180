import type { RIVAL_TEXTS } from '../en/rival.js';
import type { Translation } from '../text.js';

export const rivalTexts: Translation<typeof RIVAL_TEXTS> = {
  rivalPlayNow: 'Jouer maintenant',
  rivalMatches: 'Le Rival s’adapte à votre niveau',
  rivalAbout: 'S’adapte à vous',
  rivalLevel: 'Niveau',
  rivalUp: '+{count}',
  rivalDown: '−{count}',
  rivalBest: 'Record\u00a0: {level}',
  rivalLevelUp: 'Montée',
  rivalLevelDown: 'Descente',
  rivalMovedUp: 'Vous montez du niveau {from} au niveau {level}.',
  rivalMovedDown: 'Vous descendez du niveau {from} au niveau {level}.',
  rivalStays: 'Vous restez au niveau {level}.',
  rivalBestLevel: 'Votre record est le niveau {level}.',
  rivalHelped: 'Avec une aide, le niveau reste.',
  rivalPlay: 'Jouer niveau {level}',
  rivalTry: 'Essayez',
  rivalSuggested: 'Pour une partie plus serrée, essayez le Rival.',
};
