import type { WORDS_TEXTS } from '../en/words.js';
import type { Translation } from '../text.js';

export const wordsTexts: Translation<typeof WORDS_TEXTS> = {
  words: '盤面を言葉で',
  wordsLast: '直前の手',
  wordsScore: '石の数',
  wordsOverview: '盤面全体',
  wordsHistory: 'これまでの手',
  wordsMoves: 'これまでの手：{moves}。',
  wordsNoMoves: 'まだ手はありません。',
  wordsYourMoves: 'あなたの打てる手：{count}',
  wordsTheirMoves: '{name}の打てる手：{count}',
  wordsPlay: '{square}に置く',
  wordsNameFlips: '返したマスを毎回読み上げる',
};
