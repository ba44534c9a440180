import type { COURSE_TEXTS } from '../en/course.js';
import type { Translation } from '../text.js';

export const courseTexts: Translation<typeof COURSE_TEXTS> = {
  courseCorners: 'まずは角',
  courseRoom: '打てる場所',
  courseWhole: '一局を通して',
  courseChapter: '第{number}章',
  courseLesson: 'レッスン',
  courseMinutes: '約4分',
  courseChallenge: '実戦で試そう',
  courseDone: '完了',
  courseRight: '正解、{square}',
  courseShown: '答えは{square}',
  courseWrong: '{square}ではありません',
  courseUseDot: '{square}には打てません',
  courseYouPass: '途中、あなたはパスになりました。',
  courseReplay: 'もう一度見る',
  courseGoOn: '「次へ」で進みます。',
  courseFinished: 'レッスン{number}完了',
  courseRemember: '覚えておこう：',
  courseWon: '+{count}コイン',
};
