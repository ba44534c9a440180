import type { RIVAL_TEXTS } from '../en/rival.js';
import type { Translation } from '../text.js';

export const rivalTexts: Translation<typeof RIVAL_TEXTS> = {
  rivalPlayNow: 'Jugar ya',
  rivalMatches: 'El Rival se ajusta a tu nivel',
  rivalAbout: 'Se adapta a tu nivel',
  rivalLevel: 'Nivel',
  rivalUp: 'Subes {count}',
  rivalDown: 'Bajas {count}',
  rivalBest: 'Récord {level}',
  rivalLevelUp: 'Subes',
  rivalLevelDown: 'Bajas',
  rivalMovedUp: 'Subes del nivel {from} al {level}.',
  rivalMovedDown: 'Bajas del nivel {from} al {level}.',
  rivalStays: 'Sigues en el nivel {level}.',
  rivalBestLevel: 'Tu récord es el nivel {level}.',
  rivalHelped: 'Con ayuda, el nivel no cambia.',
  rivalPlay: 'Jugar nivel {level}',
  rivalTry: 'Prueba',
  rivalSuggested: 'Para una partida más reñida, prueba el Rival.',
};
