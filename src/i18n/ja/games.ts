import type { GAMES_TEXTS } from '../en/games.js';
import type { Translation } from '../text.js';

export const gamesTexts: Translation<typeof GAMES_TEXTS> = {
  gamesTitle: '対局履歴',
  gamesAbout: '振り返って上達',
  gamesToReview: '振り返れる対局 {count}',
  gamesLatest: '最新の正確度 {accuracy}',
  gamesAccuracy: '正確度',
  gamesReviewed: '振り返った対局 {count}',
  gamesChart: '正確度の推移：最初 {first}、最新 {last}、最高 {best}。',
  gamesNoneReviewed: 'コンピューターとの対局を振り返ると、0から100で出来がわかります。',
  gamesRounds: '最近の対局',
  gamesNone: '終えた対局はここに残り、いつでも振り返れます。',
  gamesWon: '{first}対{second}で勝ち',
  gamesLost: '{first}対{second}で負け',
  gamesDrawn: '{first}対{second}で引き分け',
  gamesRubyWon: '{first}対{second}でルビーの勝ち',
  gamesSapphireWon: '{first}対{second}でサファイアの勝ち',
  gamesToday: '今日',
  gamesYesterday: '昨日',
  gamesReview: '振り返り',
  gamesOpenFile: '棋譜ファイルを開く',
  gamesOwnBoard: '検討盤',
  gamesSaveAll: 'すべてをPGNファイルに保存',
  gamesSaved: '{name}として保存しました。',
};
