/** What the board says. A cell's name begins with its square. */
export const BOARD_TEXTS = {
  ruby: 'Ruby',
  sapphire: 'Sapphire',
  black: 'Black',
  white: 'White',
  boardName: 'Reversi board',
  boardDescription: 'Arrows move, Enter plays, M finds a legal move. Question mark lists all keys.',
  boardKeys:
    'Arrows move, Enter plays, M finds a legal move. A to H, 1 to 8, Home and End jump. L says the last move, S the score, R the row.',
  boardRow: 'Row {row}: {cells}.',
  boardNoLegalMove: 'No move to play now.',
  boardNoLastMove: 'No last move.',
  boardLastMove: '{side} played {square}, flipping {flipped}.',
  score: '{black} {blackCount}, {white} {whiteCount}.',
  sideTurn: '{side}’s turn.',
  legalMoves: 'Legal moves: {squares}.',
  nobodyCanMove: 'Neither side can move.',
  cellEmpty: '{square}, empty',
  cellLegal: '{square}, legal, flips {count}',
  cellPiece: '{square}, {side}',
  cellLastMove: '{cell}, last move',
  cellHint: '{cell}, hint',
} as const;
