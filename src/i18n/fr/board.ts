import type { BOARD_TEXTS } from '../en/board.js';
import type { Translation } from '../text.js';

export const board: Translation<typeof BOARD_TEXTS> = {
  ruby: 'Rubis',
  sapphire: 'Saphir',
  black: 'Noir',
  white: 'Blanc',
  boardName: 'Plateau de Reversi',
  boardDescription:
    'Flèches pour se déplacer, Entrée pour jouer, M pour un coup possible. Le point d’interrogation liste les touches.',
  boardKeys:
    'Flèches pour se déplacer, Entrée pour jouer, M pour un coup possible. A à H, 1 à 8, Début et Fin pour sauter. L dit le dernier coup, S le score, R la ligne.',
  boardRow: 'Ligne {row}\u00a0: {cells}.',
  boardNoLegalMove: 'Aucun coup à jouer pour l’instant.',
  boardNoLastMove: 'Pas de dernier coup.',
  boardLastMove: '{side} a joué {square} et retourné {flipped}.',
  score: '{black} {blackCount}, {white} {whiteCount}.',
  sideTurn: 'À {side} de jouer.',
  legalMoves: 'Coups possibles\u00a0: {squares}.',
  nobodyCanMove: 'Personne ne peut jouer.',
  cellEmpty: '{square}, vide',
  cellLegal: '{square}, possible, en retourne {count}',
  cellPiece: '{square}, {side}',
  cellLastMove: '{cell}, dernier coup',
  cellHint: '{cell}, indice',
  cellRinged: '{cell}, entourée',
  cellLabel: '{cell}, marquée {label}',
  cellNote: '{cell}, {note}',
};
