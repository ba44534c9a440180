import type { MENU_TEXTS } from '../en/menu.js';
import type { Translation } from '../text.js';

export const menuTexts: Translation<typeof MENU_TEXTS> = {
  playComputer: 'CPUと対戦',
  playFriend: '友だちと対戦',
  rival: 'ライバル',
  rivalAtLevel: 'ライバル レベル{level}',
  easy: '初級',
  medium: '中級',
  hard: '上級',
  casual: '気軽',
  thoughtful: 'じっくり',
  master: '名人',
  'two-players': 'ふたりで',
  friend: '友だち',
  opponent: '対戦相手',
  continue: 'つづき',
  levelRecord: '{won}勝 {drawn}分 {lost}敗',
  twoPlayerRecord: 'ルビー {black}勝、サファイア {white}勝、{drawn}分',
  prizeLabel: '勝利',
  prizeSpoken: '勝つとコイン{count}枚',
};
