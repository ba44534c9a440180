import type { RIVAL_TEXTS } from '../en/rival.js';
import type { Translation } from '../text.js';

export const rivalTexts: Translation<typeof RIVAL_TEXTS> = {
  rivalPlayNow: 'すぐに対局',
  rivalMatches: 'ライバルが強さを合わせます',
  rivalAbout: '強さを合わせます',
  rivalLevel: 'レベル',
  rivalUp: '{count}アップ',
  rivalDown: '{count}ダウン',
  rivalBest: '最高{level}',
  rivalLevelUp: 'レベルアップ',
  rivalLevelDown: 'レベルダウン',
  rivalMovedUp: 'レベル{from}から{level}に上がりました。',
  rivalMovedDown: 'レベル{from}から{level}に下がりました。',
  rivalStays: 'レベル{level}のままです。',
  rivalBestLevel: '自己ベストはレベル{level}です。',
  rivalHelped: '手助けありの勝利ではレベルは変わりません。',
  rivalPlay: 'レベル{level}で対戦',
  rivalTry: 'おすすめ',
  rivalSuggested: 'ライバルなら接戦を楽しめます。',
};
