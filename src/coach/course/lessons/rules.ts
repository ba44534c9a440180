import { drawFlipArrows, drawFlippedPieces, drawRings } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkFewerFlips, checkLosesGame, checkMissedTarget } from '../wrong-move-checks.js';

export const rulesLesson: Lesson = {
  aim: { game: '', isCounted: true },
  trap: { game: '', line: 'f5', marks: [drawFlipArrows], isCounted: true },
  firstFlip: {
    game: 'f5d6',
    clues: [drawRings('d5', 'target')],
    right: ['c5', 'c6'],
    answers: [checkMissedTarget('d5')],
    marks: [drawFlipArrows],
  },
  diagonal: {
    game: 'f5d6c3d3',
    clues: [drawRings('d6', 'target')],
    right: ['c7'],
    answers: [checkMissedTarget('d6')],
    marks: [drawFlipArrows],
  },
  manyLines: { game: 'f5f4e3f6', line: 'g5', marks: [drawFlipArrows, drawFlippedPieces] },
  threeAtOnce: { game: 'f5f4e3d6', right: ['c5 c4'], answers: [checkFewerFlips], marks: [drawFlipArrows] },
  pass: {
    game: 'f5d6c5b4b5b6d7e7c7f4f8c6a4c8a6g5d8a5a3b7d3b8c4e8e6f6e3c3b3f3g6g4f7h6g3e2f1h3g7d1f2c2e1h8c1d2a8a7h7g8b1b2h2h1a1g2h5h4',
    right: ['a2 g1'],
    answers: [checkLosesGame],
    isCounted: true,
  },
};
