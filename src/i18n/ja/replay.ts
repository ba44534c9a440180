import type { REPLAY_TEXTS } from '../en/replay.js';
import type { Translation } from '../text.js';

export const replay: Translation<typeof REPLAY_TEXTS> = {
  replayName: '{black}対{white}',
  replayIntro: '一手ずつ進めるか、盤に打って試せます。',
  replayToMove: '{name}の番',
  replayOver: '終局',
  replayWon: '{first}対{second}で{name}の勝ち',
  replayDrawn: '{first}対{second}で引き分け',
  replayFirst: '最初へ',
  replayPrevious: '前の手',
  replayNext: '次へ',
  replayLast: '最後へ',
  replayBack: '棋譜に戻る',
  replayMoves: '棋譜',
  replayCommented: '{move}、コメントあり',
  replayStart: '開始局面。',
  replayMove: '{number}手目。',
  replayYourLine: 'あなたの変化：',
  replayReturned: '棋譜に戻りました。',
  replayFault: 'この棋譜は表示できません。',
};
