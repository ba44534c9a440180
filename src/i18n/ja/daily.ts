import type { DAILY_TEXTS } from '../en/daily.js';
import type { Translation } from '../text.js';

export const dailyTexts: Translation<typeof DAILY_TEXTS> = {
  dailyTitle: '今日の問題',
  dailyEarlier: '過去の問題',
  dailyAbout: '毎日新しい問題',
  dailySolved: 'クリア済み',
  dailyTomorrow: '次は明日',
  dailyStreak: '{count}日連続',
  dailyForCoins: '自力で解くとコイン{count}枚。',
  dailyForBoth: '自力で解くとコイン{count}枚、{day}日連続。',
  dailyForStreak: '自力で解くと連続{day}日目。',
  dailyWon: 'コイン{count}枚獲得！',
  dailyKept: '連続{count}日目。また明日どうぞ。',
  dailyShown: '答えを見たので記録されません。次は明日です。',
  dailyNewReady: '新しい問題があります。',
  dailyStillKept: '{count}日連続です。',
  dailyKeepTrying: '続けて考える',
  dailyEndsStreak: '答えを見ると{count}日の連続記録が途切れます。見るにはもう一度押してください。',
  dailyUnpaid: 'この問題は練習用です。',
};
