import type { MENU_TEXTS } from '../en/menu.js';
import type { Translation } from '../text.js';

export const menuTexts: Translation<typeof MENU_TEXTS> = {
  playComputer: 'Contra el ordenador',
  playFriend: 'Con un amigo',
  rival: 'Rival',
  rivalAtLevel: 'Rival, nivel {level}',
  easy: 'Fácil',
  medium: 'Medio',
  hard: 'Difícil',
  casual: 'Relajado',
  thoughtful: 'Reflexivo',
  master: 'Maestro',
  'two-players': 'Dos jugadores',
  friend: 'Amigo',
  opponent: 'Oponente',
  continue: 'Seguir',
  levelRecord: 'Ganadas\u00a0{won}, empates\u00a0{drawn}, perdidas\u00a0{lost}',
  twoPlayerRecord: 'Rubí {black}, Zafiro {white}, empates {drawn}',
  prizeLabel: 'Premio',
  prizeSpoken: { one: 'Ganar da {count} moneda', other: 'Ganar da {count} monedas' },
};
