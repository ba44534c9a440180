import { drawArrow, drawFlippedPieces, drawReplies, drawRings, drawThreat } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkBesideCorner, checkOffersCorner } from '../wrong-move-checks.js';

const answers = [checkOffersCorner, checkBesideCorner];

export const guardCornersLesson: Lesson = {
  neighbours: { game: 'f5d6c3d3c4f4', marks: [drawRings('b1 a2 b2 g1 g2 h2 a7 b7 b8 g7 h7 g8', 'risky')] },
  diagonal: { game: 'f5f6d3f4g6h6f7e3f3e8d6f2g3c2c3g4h4h3h2', line: 'g2', marks: [drawThreat('h1')] },
  alongEdge: {
    game: 'f5d6c7f4g3g4e3f3c3f6h4d3e2f2e6h3c6h5c2e7f1g5c5c4f8d8b5d7g6d2c8d1e8e1',
    line: 'g1',
    marks: [drawThreat('h1')],
  },
  plain: { game: 'f5f6e6d6e7d8c5e3d7c6b5b6', right: ['f7', 'd3'], answers, marks: [drawReplies] },
  fourTraps: {
    game: 'f5f4g3d6c7g5d3g4f3e3h4f2e6f6h5e7f7c2e2f1d1e1d7c1d2h6h7b8c6g6',
    right: ['c8'],
    answers,
    marks: [drawReplies],
  },
  greed: {
    game: 'f5d6c7g5g6e3h5d7f4e6f6e7c8f7d8e8f8c6e2f3g3h6h7g4b6d2c5e1c3f2d3h4h3',
    right: ['c4', 'b4'],
    answers,
    marks: [drawReplies],
  },
  threat: {
    game: 'f5f4g3f6f3e3c4f2d3e2g4g5g1d2f1e1d1h4e6h3h6h5h2c5g6f7f8g7d6',
    clues: [drawArrow('f6', 'h8')],
    right: ['c3'],
    answers,
    marks: [drawFlippedPieces],
  },
};
