import type { MENU_TEXTS } from '../en/menu.js';
import type { Translation } from '../text.js';

export const menuTexts: Translation<typeof MENU_TEXTS> = {
  playComputer: 'Tegen de computer',
  playFriend: 'Tegen een vriend',
  rival: 'Rivaal',
  rivalAtLevel: 'Rivaal, niveau {level}',
  easy: 'Makkelijk',
  medium: 'Gemiddeld',
  hard: 'Moeilijk',
  casual: 'Losjes',
  thoughtful: 'Doordacht',
  master: 'Meester',
  'two-players': 'Twee spelers',
  friend: 'Vriend',
  opponent: 'Tegenstander',
  continue: 'Verder',
  levelRecord: '{won}\u00a0gewonnen, {drawn}\u00a0gelijk, {lost}\u00a0verloren',
  twoPlayerRecord: 'Robijn {black}, Saffier {white}, gelijk {drawn}',
  prizeLabel: 'Winst',
  prizeSpoken: { one: 'Winst levert {count} munt op', other: 'Winst levert {count} munten op' },
};
