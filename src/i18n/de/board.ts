import type { BOARD_TEXTS } from '../en/board.js';
import type { Translation } from '../text.js';

export const board: Translation<typeof BOARD_TEXTS> = {
  ruby: 'Rubin',
  sapphire: 'Saphir',
  black: 'Schwarz',
  white: 'Weiß',
  boardName: 'Reversi-Brett',
  boardDescription: 'Pfeiltasten bewegen, Eingabe setzt, M findet einen gültigen Zug. Fragezeichen nennt alle Tasten.',
  boardKeys:
    'Pfeiltasten bewegen, Eingabe setzt, M findet einen gültigen Zug. A bis H, 1 bis 8, Pos1 und Ende springen. L nennt den letzten Zug, S den Stand, R die Reihe.',
  boardRow: 'Reihe {row}: {cells}.',
  boardNoLegalMove: 'Gerade ist kein Zug möglich.',
  boardNoLastMove: 'Kein letzter Zug.',
  boardLastMove: '{side} hat {square} gespielt und {flipped} umgedreht.',
  score: '{black} {blackCount}, {white} {whiteCount}.',
  sideTurn: '{side} ist am Zug.',
  legalMoves: 'Gültige Züge: {squares}.',
  nobodyCanMove: 'Niemand kann ziehen.',
  cellEmpty: '{square}, leer',
  cellLegal: '{square}, gültig, dreht {count} um',
  cellPiece: '{square}, {side}',
  cellLastMove: '{cell}, letzter Zug',
  cellHint: '{cell}, Tipp',
  cellRinged: '{cell}, eingekreist',
  cellLabel: '{cell}, markiert mit {label}',
  cellNote: '{cell}, {note}',
};
