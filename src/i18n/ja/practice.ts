import type { PRACTICE_TEXTS } from '../en/practice.js';
import type { Translation } from '../text.js';

export const practiceTexts: Translation<typeof PRACTICE_TEXTS> = {
  practiceTitle: '復習',
  practiceNumber: '{number}／{total}',
  practiceAsk: '前回は「{reason}」でした。点を選んで{side}の手を試しましょう。',
  practiceSource: '{date}の対局（{name}）を、向きを変えて出題。',
  practiceDone: '復習完了',
  practiceResult: '{total}問中{count}問を一度で正解しました。',
  practiceNoneDue: '今日の復習はありません。',
  practiceReturns: '間違えた問題は翌日に、正解した問題は間隔を空けてまた出題されます。',
};
