import type { OPPONENT_TEXTS } from '../en/opponents.js';
import type { Translation } from '../text.js';

export const opponents: Translation<typeof OPPONENT_TEXTS> = {
  opponentFailed: '{name}は打てませんでした。',
  waitingFor: '{name}の手を待っています…',
  askAgain: 'もう一度頼む',
  modeMissing: '{mode}は読み込まれていないため、まだ対局できません。',
  modeArrived: '{mode}の読み込みが終わり、対局できます。',
};
