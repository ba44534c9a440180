import type { BOARD_TEXTS } from '../en/board.js';
import type { Translation } from '../text.js';

export const board: Translation<typeof BOARD_TEXTS> = {
  ruby: 'Rubí',
  sapphire: 'Zafiro',
  black: 'Negro',
  white: 'Blanco',
  boardName: 'Tablero de Reversi',
  boardDescription:
    'Flechas para moverte, Intro para jugar, M para una jugada válida. El signo de interrogación muestra todas las teclas.',
  boardKeys:
    'Flechas para moverte, Intro para jugar, M para una jugada válida. De la A a la H, del 1 al 8, Inicio y Fin para saltar. L dice la última jugada, S el marcador, R la fila.',
  boardRow: 'Fila {row}: {cells}.',
  boardNoLegalMove: 'Ahora no hay jugada.',
  boardNoLastMove: 'No hay última jugada.',
  boardLastMove: '{side} jugó {square} y volteó {flipped}.',
  score: '{black} {blackCount}, {white} {whiteCount}.',
  sideTurn: 'Juega {side}.',
  legalMoves: 'Jugadas válidas: {squares}.',
  nobodyCanMove: 'Nadie puede jugar.',
  cellEmpty: '{square}, vacía',
  cellLegal: '{square}, válida, voltea {count}',
  cellPiece: '{square}, {side}',
  cellLastMove: '{cell}, última jugada',
  cellHint: '{cell}, pista',
  cellRinged: '{cell}, con círculo',
  cellLabel: '{cell}, marca {label}',
  cellNote: '{cell}, {note}',
};
