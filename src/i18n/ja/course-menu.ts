import type { COURSE_MENU_TEXTS } from '../en/course-menu.js';
import type { Translation } from '../text.js';

export const courseMenuTexts: Translation<typeof COURSE_MENU_TEXTS> = {
  courseAbout: '短いレッスンが12',
  courseNewHere: 'はじめて？',
  courseNext: '次：{name}',
  courseBeat: '「{name}」に勝つ',
  courseRules: '遊び方',
  courseTakeCorners: '角を取る',
  courseGuardCorners: '角の隣',
  courseFewerIsBetter: '少なく返す',
  courseQuietMoves: '静かな手',
  courseFewReplies: '相手の手を減らす',
  courseEdges: '辺',
  courseSafePieces: '確定石',
  courseLastMove: '手止まり',
  courseCounting: '終盤を数える',
  courseExceptions: '例外を知る',
  courseOpenings: '三つの定石',
};
