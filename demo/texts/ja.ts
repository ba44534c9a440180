// Japanese, model-translated.
import type { Translation } from '../../src/i18n/text.js';
import type { SITE_TEXTS } from './en.js';

export const ja: Translation<typeof SITE_TEXTS> = {
  title: 'リバーシ',
  arcade: 'アーケード',
  hubTitle: 'Classic Nook：リバーシ',
  nookTitle: 'リバーシ：Classic Nook',
  arcadeTitle: 'リバーシ：アーケード',
  install: 'インストール',
  installNote:
    'インストールするには「共有」、「ホーム画面に追加」の順にタップします。コインと成績を引き継ぐには、ここのホームで「バックアップ」、アプリで「復元」を選びます。',
  offline: 'オフラインでも遊べます',
  gift: '今日のプレゼント：コイン{count}枚！',
  solo: 'CPUと対戦',
  duo: 'ふたりで対戦',
  puzzle: '今日の問題',
  puzzleNote: '毎日新しい問題',
  guidebook: 'ガイド',
  guidebookNote: '英語版',
  embed: 'リバーシを自分のサイトに（英語）',
  backUp: 'バックアップ',
  restore: '復元',
  backedUp: 'コイン、成績、対局をファイルとしてダウンロードしました。',
  restored: '復元しました。{count}局が追加されました。',
  restoredNone: '復元しました。対局はすべて保存済みでした。',
  restoredCoins: 'コインは多いほうの残高の{count}枚です。',
  badBackup:
    'このファイルはリバーシのバックアップではないか、壊れているか、新しいバージョンのものです。何も変更していません。',
  notSaving: 'このブラウザでは保存できないため、バックアップも復元もできません。',
  linkBadMove: 'リンクの対局を開けません。{count}手目は打てない手です。',
};
