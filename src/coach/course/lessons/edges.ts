import { drawArrow, drawFlipArrows, drawFlippedPieces } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkLostEdge, checkMissedWedge, checkOffersCorner } from '../wrong-move-checks.js';

export const edgesLesson: Lesson = {
  attack: { game: 'f5f4f3g4h5h4g3h6e3f6e6e2h3', marks: [drawArrow('h3', 'h7')] },
  strikeFirst: { game: 'f5f4f3g4h5h4g3h6e3f6e6e2h3', right: ['h2'], answers: [checkLostEdge], marks: [drawFlipArrows] },
  findAttack: {
    game: 'f5f6c4c5d6f4e6c6b6b3c3a6d7e8c7d8a3d3c8',
    right: ['b8'],
    answers: [checkLostEdge],
    marks: [drawFlippedPieces],
  },
  wedge: { game: 'f5d6c3d3c4g6f4f3g3e6f2g4e2h2h3h4d7e3g5h6f6f1', line: 'h5', marks: [drawArrow('h5', 'h1')] },
  findWedge: {
    game: 'f5f4f3f6e6d6d7g5g4e7h6e3c6h3h4d3c4g3e8c3c5b4b3b6c7f8g8b5a6d8c8f7a5a3h2',
    right: ['h5 g6 h1'],
    answers: [checkOffersCorner, checkMissedWedge],
    marks: [drawFlipArrows],
  },
  secondWedge: {
    game: 'f5d6c4f4c5b4e3e6g4f6e7g5f7g6h6d3c3f3h5e8g3h3c7h4b5h7d7g8',
    right: ['f8 c6 h8'],
    answers: [checkOffersCorner, checkMissedWedge],
    marks: [drawFlipArrows],
  },
};
