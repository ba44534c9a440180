import type { OPPONENT_TEXTS } from '../en/opponents.js';
import type { Translation } from '../text.js';

export const opponentsTexts: Translation<typeof OPPONENT_TEXTS> = {
  opponentFailed: '{name}は打てませんでした。',
  waitingFor: '{name}の手を待っています…',
  askAgain: 'もう一度頼む',
  loading: '読み込み中…',
  loadFailed: 'ゲームの一部を読み込めませんでした。接続を確認してください。',
  tryAgain: 'もう一度試す',
  pluginMissing: 'コーチを読み込めませんでした。ページを再読み込みしてください。',
  modeMissing: '{mode}は読み込まれていないため、まだ対局できません。',
  modeArrived: '{mode}の読み込みが終わり、対局できます。',
};
