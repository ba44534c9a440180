import type { BOARD_TEXTS } from '../en/board.js';
import type { Translation } from '../text.js';

export const board: Translation<typeof BOARD_TEXTS> = {
  ruby: 'ルビー',
  sapphire: 'サファイア',
  black: '黒',
  white: '白',
  boardName: 'リバーシの盤',
  boardDescription: '矢印キーで移動、Enterで着手、Mで置けるマスへ。疑問符でキーの一覧。',
  boardKeys:
    '矢印キーで移動、Enterで着手、Mで置けるマスへ。AからH、1から8、Home、Endでジャンプ。Lは直前の手、Sは石の数、Rはこの行を読み上げます。',
  boardRow: '{row}行目：{cells}。',
  boardNoLegalMove: '今は置けません。',
  boardNoLastMove: '直前の手はありません。',
  boardLastMove: '{side}が{square}に置き、{flipped}を返しました。',
  score: '{black} {blackCount}、{white} {whiteCount}。',
  sideTurn: '{side}の番です。',
  legalMoves: '置けるマス：{squares}。',
  nobodyCanMove: 'どちらも置けません。',
  cellEmpty: '{square}、空き',
  cellLegal: '{square}、置けます、{count}個返す',
  cellPiece: '{square}、{side}',
  cellLastMove: '{cell}、直前の手',
  cellHint: '{cell}、ヒント',
  cellRinged: '{cell}、丸印',
  cellLabel: '{cell}、印 {label}',
  cellNote: '{cell}、{note}',
};
