import type { BOARD_TEXTS } from '../en/board.js';
import type { Translation } from '../text.js';

export const board: Translation<typeof BOARD_TEXTS> = {
  ruby: 'Robijn',
  sapphire: 'Saffier',
  black: 'Zwart',
  white: 'Wit',
  boardName: 'Reversibord',
  boardDescription: 'Pijltjes verplaatsen, Enter zet, M zoekt een geldige zet. Vraagteken toont alle toetsen.',
  boardKeys:
    'Pijltjes verplaatsen, Enter zet, M zoekt een geldige zet. A tot H, 1 tot 8, Home en End springen. L noemt de laatste zet, S de stand, R de rij.',
  boardRow: 'Rij {row}: {cells}.',
  boardNoLegalMove: 'Nu geen zet mogelijk.',
  boardNoLastMove: 'Geen laatste zet.',
  boardLastMove: '{side} speelde {square} en draaide {flipped} om.',
  score: '{black} {blackCount}, {white} {whiteCount}.',
  sideTurn: '{side} is aan zet.',
  legalMoves: 'Geldige zetten: {squares}.',
  nobodyCanMove: 'Niemand kan zetten.',
  cellEmpty: '{square}, leeg',
  cellLegal: '{square}, geldig, draait er {count} om',
  cellPiece: '{square}, {side}',
  cellLastMove: '{cell}, laatste zet',
  cellHint: '{cell}, hint',
  cellRinged: '{cell}, omcirkeld',
  cellLabel: '{cell}, gemarkeerd met {label}',
  cellNote: '{cell}, {note}',
};
