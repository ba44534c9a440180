import type { MENU_TEXTS } from '../en/menu.js';
import type { Translation } from '../text.js';

export const menuTexts: Translation<typeof MENU_TEXTS> = {
  playComputer: 'Gegen den Computer',
  playFriend: 'Zu zweit spielen',
  rival: 'Rivale',
  rivalAtLevel: 'Rivale, Stufe {level}',
  easy: 'Leicht',
  medium: 'Mittel',
  hard: 'Schwer',
  casual: 'Locker',
  thoughtful: 'Bedacht',
  master: 'Meister',
  'two-players': 'Zwei Spieler',
  friend: 'Freund',
  opponent: 'Gegner',
  continue: 'Weiter',
  levelRecord: '{won}\u00a0gewonnen, {drawn}\u00a0remis, {lost}\u00a0verloren',
  twoPlayerRecord: 'Rubin {black}, Saphir {white}, remis {drawn}',
  prizeLabel: 'Sieg',
  prizeSpoken: { one: 'Ein Sieg bringt {count} Münze', other: 'Ein Sieg bringt {count} Münzen' },
};
