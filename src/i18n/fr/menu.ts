import type { MENU_TEXTS } from '../en/menu.js';
import type { Translation } from '../text.js';

export const menuTexts: Translation<typeof MENU_TEXTS> = {
  playComputer: 'Contre l’ordinateur',
  playFriend: 'Entre amis',
  rival: 'Rival',
  rivalAtLevel: 'Rival, niveau {level}',
  easy: 'Facile',
  medium: 'Moyen',
  hard: 'Difficile',
  casual: 'Détendu',
  thoughtful: 'Réfléchi',
  master: 'Maître',
  'two-players': 'Deux joueurs',
  friend: 'Ami',
  opponent: 'Adversaire',
  continue: 'Reprendre',
  levelRecord: 'Gagné\u00a0{won}, nul\u00a0{drawn}, perdu\u00a0{lost}',
  twoPlayerRecord: 'Rubis {black}, Saphir {white}, nul {drawn}',
  prizeLabel: 'Gain',
  prizeSpoken: { one: 'Une victoire rapporte {count} pièce', other: 'Une victoire rapporte {count} pièces' },
};
