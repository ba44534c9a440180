import type { FILE_TEXTS } from '../en/files.js';
import type { Translation } from '../text.js';

export const files: Translation<typeof FILE_TEXTS> = {
  fileTitle: '棋譜を開く・保存',
  filePaste: '棋譜、PGN、GGF、SGF、局面を貼り付け',
  fileRead: 'テキストを解析',
  fileOpen: 'ファイルを開く',
  fileFormat: '形式',
  fileTranscript: '棋譜',
  fileCopy: 'コピー',
  fileSave: '保存',
  fileCopied: 'コピーしました。',
  fileNotCopied: 'コピーできません。保存を使ってください。',
  fileGame: '対局（1〜{total}）',
  fileOpened: '{total}局中{number}局目を開きました。',
  fileUnreadable: 'ファイルを読めませんでした。',
  filePlace: '{game}局目、{line}行目：',
  fileNoGame: '棋譜がありません。f5d6c3のように入力してください。',
  fileTooLarge: '大きすぎます。上限は{limit} MBです。',
  fileBadMove: '{move}手目の{value}はa1〜h8のマスではありません。',
  fileIllegalMove: '{move}手目の{value}には置けません。',
  fileBadPosition: '{value}は局面ではありません。X、O、-を64個並べてください。',
  fileNoTurn: '{value}には手番がありません。XかOを加えてください。',
  fileBoardSize: '{value}は8×8の盤ではありません。',
  fileOtherGame: '{value}はリバーシではありません。',
  fileUnclosed: '{value}が閉じられていません。',
};
