import { drawExposedPieces, drawFlippedPieces, drawReplies } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkExposedPieces, checkOffersCorner } from '../wrong-move-checks.js';

const answers = [checkOffersCorner, checkExposedPieces];
const marks = [drawFlippedPieces, drawReplies];

export const quietMovesLesson: Lesson = {
  loud: { game: 'f5d6c4f3d7c6e3e6c7d8c5b5f7b4b6', line: 'd3', marks: [drawExposedPieces, drawReplies] },
  quiet: { game: 'f5d6c4f3d7c6e3e6c7d8c5b5f7b4b6', line: 'e7', marks },
  plain: { game: 'f5d6c6f4d3d2c5f6d7e3', right: ['f3'], answers, marks },
  hollow: { game: 'f5d6c7f3d3c6f4d7c5b6d8c4c3e6a5c8b8e3f6e7g3a6e8a4b5', right: ['b4'], answers, marks },
  twoInside: { game: 'f5f6f7d6e6g5f4f3e3d3h6e7d8g3d7g6h5c8b8h4c7h7', right: ['g4'], answers, marks },
  threeInside: {
    game: 'f5f6f7g5c4d3f4g6h5e6d7c3d6e7f8g3e3f3d2c6c5g4h4',
    right: ['c7'],
    answers,
    marks: [drawFlippedPieces],
  },
};
