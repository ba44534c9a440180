import type { LEARN_TEXTS } from '../en/learn.js';
import type { Translation } from '../text.js';

export const learnTexts: Translation<typeof LEARN_TEXTS> = {
  learnPractise: '復習する',
  learnMistakes: '自分のミス{count}問',
  learnPlay: '対局する',
  learnNoneKept: 'ミスは明日ここに出題されます',
  learnNoneDue: '今日の復習はありません',
  learnHow: 'コーチがコンピューターとの対局を調べて癖を探し、ミスした局面を後日もう一度出題します。',
  habitTitle: '一番損をしている癖',
  habitTimes: '直近{games}局で{count}回',
  habitSame: '直近{games}局で{count}回（変化なし）',
  habitDown: '直近{games}局で{count}回（{before}回から減少）',
  habitUp: '直近{games}局で{count}回（{before}回から増加）',
};
