import { drawSafePieces } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkFewerSafePieces } from '../wrong-move-checks.js';

const answers = [checkFewerSafePieces];
const marks = [drawSafePieces];

export const safePiecesLesson: Lesson = {
  fromCorner: { game: 'f5f6d3g5g6f4g7e7h5h6h7h8f3', line: 'h4', marks },
  inwards: { game: 'f5f6d3c5b5c3e3f4g4g3g5h4h6g6h3h2f7d6e6c4e7f3b4b6c6f8h7e8d7d8c8b8g7c7h5h8a6', line: 'g8', marks },
  plain: {
    game: 'f5f4e3f2f3g4e2e6f6f7d3d6g3e1h5c6g6h6c5b4b5a4a5a6b7d7g7c3g5a8f1h8h7c4d1',
    clues: marks,
    right: ['h4'],
    answers,
    marks,
  },
  join: {
    game: 'f5f6f7d6e6g5f4g7g6g3h5f3h8e7e3d3f2g4c5h4d2e2h6c6f1f8d8e8',
    clues: marks,
    right: ['g8'],
    answers,
    marks,
  },
  unmarked: {
    game: 'f5f6e6f4d3c2g5g6e3h4g4g3h3d2f7h2h6f8g7c5f3f2c3e7d6h8h5h7g2e2d1d7f1h1c1c7e8c4g1',
    right: ['e1'],
    answers,
    marks,
  },
  most: {
    game: 'f5d6c6f4e6b7c5c4b5d7b6g6d3e7e8c3b3a5a4d8c8a6c7b4a8a3f3a2g3f6f8f7g5g7h8b8',
    right: ['g8'],
    answers,
    marks,
  },
};
