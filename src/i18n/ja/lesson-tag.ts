import type { LESSON_TAG_TEXTS } from '../en/lesson-tag.js';
import type { Translation } from '../text.js';

export const lessonTagTexts: Translation<typeof LESSON_TAG_TEXTS> = {
  lessonName: 'レッスン',
  lessonStep: 'ステップ {number}/{total}',
  lessonBack: '戻る',
  lessonNext: '次へ',
  lessonNextStep: '次のステップ',
  lessonFinish: '終了',
  lessonAgain: '最初からやり直す',
  lessonWaiting: '先へ進むには、問題を解くか答えを見てください。',
  lessonFinished: 'レッスンは終了です。',
  lessonError: 'このレッスンはステップごとに表示できません。',
  lessonNoSections: '各ステップをタグ直下の<section>に入れてください。',
};
