import { drawFlipArrows, drawRings, drawSafePieces } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkMissedCorner, checkOffersCorner } from '../wrong-move-checks.js';

const answers = [checkOffersCorner, checkMissedCorner];

export const takeCornersLesson: Lesson = {
  corner: { game: 'f5d6c6f4d3f6g7f7g5h4g3b6h6', line: 'h8', marks: [drawRings('a1 h1 a8 h8', 'corner')] },
  safe: { game: 'f5d6c7f3d3c6e3d7g3c8c5b4b5a4a3a2b7b6a5a8', line: 'a1', marks: [drawSafePieces] },
  plain: {
    game: 'f5f6d3e3f2g6f3c3c4c2e2c6b1b4b3f1a5f4c5d2c7a3a4c1a2',
    right: ['a1'],
    answers,
    marks: [drawSafePieces],
  },
  alongEdge: { game: 'f5f6c4f4g4f3e6h4g3h3f7d6f2e2c7f1h2', right: ['h1'], answers, marks: [drawSafePieces] },
  crowded: {
    game: 'f5d6c6b6d7e6c7c8d8g4b8c5b5a5b4f4a6a7c4a4f6f7g5e8f8h6e7g6h4g7h3h5c3d3g3g8',
    right: ['h8'],
    answers,
    marks: [drawSafePieces],
  },
  tempted: {
    game: 'd3c3b3e3f5f6c4g5f3e2f1e1f4g1f7g3h5b4f2a2h4c5d6c2b6g2',
    right: ['h1'],
    answers,
    marks: [drawFlipArrows],
  },
};
