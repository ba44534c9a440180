import { drawEmptyRegions } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkEvenRegion, checkLosesGame } from '../wrong-move-checks.js';

const answers = [checkEvenRegion, checkLosesGame];

export const lastMoveLesson: Lesson = {
  regions: {
    game: 'f5f4d3c4e3e6f3g5h6g4h5f2g3h3g6f6f7g7e7h4h8h7c6c5d6d2e2c3f1e1h2c7c2c1b6e8g8b4c8d7b5b3d1g1f8d8a4a3a5a6b7a7g2h1b1a1a8',
    marks: [drawEmptyRegions],
    isCounted: true,
  },
  even: {
    game: 'f5f4d3c4e3e6f3g5h6g4h5f2g3h3g6f6f7g7e7h4h8h7c6c5d6d2e2c3f1e1h2c7c2c1b6e8g8b4c8d7b5b3d1g1f8d8a4a3a5a6b7a7g2h1b1a1a8',
    line: 'b2 b8 a2',
    isCounted: true,
  },
  odd: {
    game: 'f5f4d3c4e3e6f3g5h6g4h5f2g3h3g6f6f7g7e7h4h8h7c6c5d6d2e2c3f1e1h2c7c2c1b6e8g8b4c8d7b5b3d1g1f8d8a4a3a5a6b7a7g2h1b1a1a8',
    line: 'b8 a2 b2',
    isCounted: true,
  },
  plain: {
    game: 'f5d6c6f4d3g5d7e3g6f6f3c5f7c7g4g3e6c4c3d8b4e2f2e7f1h5h6h3e8h4g7b3c8a4d2c2a3f8g8h8h7c1b5a2b6d1e1g1g2a6a5h1h2a7a8b2a1',
    clues: [drawEmptyRegions],
    right: ['b1 b7 b8'],
    answers,
    isCounted: true,
  },
  threeSquares: {
    game: 'f5d6c5b6d3e3d7e6f6c6f4c3b5e7c4b3f2c8b4g4f7c7g6f3d8g3h3a6h4a3b8f1b7a8e2d2c2e8d1g5h5f8e1g2h1g1g7h2a4a5a7g8h6b2c1',
    right: ['b1 h8 h7 a1 a2'],
    answers,
    isCounted: true,
  },
  twoWays: {
    game: 'f5d6c5b4d7f6f4f3g6h6c3e3c4e6d3c6b6b5c7a6a5a4e7g4b3e2f2a3d2c2c1f8g3h3g5h4e8f7g7a7g8d8h5g2c8b7g1f1e1d1h1h2a8b8a2',
    right: ['b1 h7 h8 a1 b2', 'b2 h7 h8 b1 a1'],
    answers,
    isCounted: true,
  },
  unmarked: {
    game: 'f5f6d3e3f3f4g5c3c4e2d2c6c2g6e6h5g4f2g3c1f7b3h4h6e1h3d1f1b4f8a4a3a2e7d7d6c5b5e8b1a5b6h2a6a7h1g1g2g8c8a1b2c7d8b8',
    right: ['g7 h8 h7 b7 a8'],
    answers,
    isCounted: true,
  },
};
