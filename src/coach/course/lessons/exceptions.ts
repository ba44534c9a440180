import { drawArrow, drawFlippedPieces, drawReplies, drawRings } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkLosesGame, checkOffersCorner } from '../wrong-move-checks.js';

const answers = [checkLosesGame];

export const exceptionsLesson: Lesson = {
  ownDiagonal: {
    game: 'f5f6c4c3f7f4c2c5f3b4d3e3d2e2d1b3e6f2d6g4g5f8e7c6g6c7d7c8d8e8g1h4a2a3a4h5b5f1e1b6a7a5a6b1g2g3h3',
    line: 'b2',
    marks: [drawRings('b2 c3 d4 e5 f6', 'diagonal'), drawReplies],
  },
  takeDiagonal: {
    game: 'f5f6e6f4f3d6g6h6g4g5d7f2e2h3f7g3c5e3c3f8h5e7d3h4e8c8d8e1g7b6h7h8g8c6c4c7b4a4b3d2b5c2a6g2a2',
    clues: [drawArrow('d5', 'h1')],
    right: ['b7'],
    answers: [checkOffersCorner],
    marks: [drawFlippedPieces],
  },
  wait: {
    game: 'f5f4d3d6g4c5f6f3e3c3d2g3f2e2f1c4e6h4g5c2c6g6b6b5a4a5a6b3a3c1e1d1b4g1h6f7h5h7h2d7c7c8e8b7d8e7g8f8h3h1g2a7a8b8b1a2a1',
    line: 'b2 g7 h8',
    isCounted: true,
  },
  keepCorner: {
    game: 'f5d6c5b4b5f4e3c4d3c3c2e2g4b3e6c6f2a5e1d1c1g5d2f3f6h4g3h3b1g1a3d7a4a2g6f7h6h5g7e7h2h8c8c7b8g2a6a7b6d8g8a8b2b7e8f8h1',
    right: ['f1 h7 a1'],
    answers,
    isCounted: true,
  },
  giveCorner: {
    game: 'f5f4e3f6e6c5c6d6g5f3g3c7f7g6h5h6h7e2e7f2c3c4d3g4h4d2d7c2b6a7c1d1c8b5b4b7a4a6a5a3b3b1a8f8a2b2f1e1a1h3h2g2d8e8h1g1',
    right: ['g7 h8 g8 b8'],
    answers,
    isCounted: true,
  },
  decide: {
    game: 'f5d6c6f4d3b6f3e3f2c4e6f6e7f7c3f8c5b4e8d7c8b3b5d8g8e2a6c2a5c7a2g5g6b7a8a3a4g3c1b8a7h8e1h7d2g7h4h6g4d1h5f1b2g2h1g1b1',
    right: ['a1 h2 h3'],
    answers,
    isCounted: true,
  },
};
