/** Why a text or a file gave no game. */
export const FILE_ERROR_TEXTS = {
  fileUnreadable: 'The file could not be read.',
  filePlace: 'Game {game}, line {line}:',
  filePlaceGame: 'Game {game}:',
  fileNoGame: 'No game found. Try moves such as f5d6c3.',
  fileTooLarge: 'Too large: the limit is {limit} MB.',
  fileBadMove: 'move {move}, {value}, is not a square from a1 to h8.',
  fileIllegalMove: 'move {move}, {value}, is not legal.',
  fileBadPosition: '{value} is not a position. Use 64 of X, O and -.',
  fileNoTurn: '{value} does not say who is to move. Add X or O.',
  fileBoardSize: '{value} is not a board of 8 by 8.',
  fileOtherGame: '{value} is from another game, not Reversi.',
  fileUnclosed: '{value} is never closed.',
  fileDamaged: '{value} is cut off or damaged.',
} as const;
