import { drawFlippedPieces } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkLosesGame, checkMiscountedEnding } from '../wrong-move-checks.js';

const answers = [checkMiscountedEnding, checkLosesGame];
const marks = [drawFlippedPieces];

export const countingLesson: Lesson = {
  greedy: {
    game: 'f5f4f3g4c3e6f6g6e3d3d2f2g3e2h4g5h6h5e7b3b2c6h3e8f1c1c5b5e1d1c2a1b1g2c4g1b6b4d7d6c7a6f8g8f7d8g7h8h7h2h1a5a4b8c8b7a8a7',
    line: 'a3 a2',
    marks,
    isCounted: true,
  },
  counted: {
    game: 'f5f4f3g4c3e6f6g6e3d3d2f2g3e2h4g5h6h5e7b3b2c6h3e8f1c1c5b5e1d1c2a1b1g2c4g1b6b4d7d6c7a6f8g8f7d8g7h8h7h2h1a5a4b8c8b7a8a7',
    line: 'a2 a3',
    marks,
    isCounted: true,
  },
  plain: {
    game: 'f5f4c3c6d6e6f7f6d7c4g3f3e7c7b6c5b5c8e8d8b8g8g4g5h6a5g6c2f2h5h4g7d3e3e2e1d2a6h8b7a8a7b1c1d1a1a4b4b3a2f8h2h3a3b2g1h1h7',
    right: ['g2 f1'],
    answers,
    marks,
    isCounted: true,
  },
  sameEdge: {
    game: 'f5f4g3g4d3g2h4g5h3e3h2c3h5c5c4d6e6f6c6b3b4g6f3f2h1g1d7e7f1a4c2c8e2c7a2d2b5a6e1a3b6a1a5b1b2b7f7h7a8a7h6c1e8g8h8f8g7d1',
    right: ['d8 b8'],
    answers,
    marks,
    isCounted: true,
  },
  noRule: {
    game: 'f5f4e3d2c3c5c4f6g5e6f3f2g4d3d6c6e7g3e2h4g6b3h5f1h3f8d8f7c7e8b6d7c8b8b4a4c2a5d1e1a3b5c1b1g7g2b2h8g8h7h6h2a8a1a2b7a6a7',
    right: ['h1 g1'],
    answers,
    marks,
    isCounted: true,
  },
  threeSquares: {
    game: 'f5f6c4c3d3c5e6e3c6d6e7g5g4f7d7f3f8h5d2e2b4c7f4g3c2e8d8g6c8c1h6b3f1e1a4a3a2b7b6a5b2a1b1d1b5a6a7h7h4h3g7h8g8b8a8g1h1',
    right: ['h2 g2 f2'],
    answers,
    marks,
    isCounted: true,
  },
};
