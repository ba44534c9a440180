import { drawFlippedPieces, drawOwnMoves, drawReplies, drawThreat } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkBesideCorner, checkManyFlips, checkOffersCorner } from '../wrong-move-checks.js';

const answers = [checkManyFlips, checkOffersCorner, checkBesideCorner];
const marks = [drawFlippedPieces, drawReplies];

export const fewerIsBetterLesson: Lesson = {
  lead: { game: 'f5d6c3g5c6d3e6f7e3f2f4f6f3c5e7c2c4d7e2d2c7g3d8c8b8', marks: [drawOwnMoves], isCounted: true },
  forced: {
    game: 'f5d6c3g5c6d3e6f7e3f2f4f6f3c5e7c2c4d7e2d2c7g3d8c8b8',
    line: 'b7',
    marks: [drawThreat('a8')],
    isCounted: true,
  },
  small: { game: 'f5f4g3e6f3c4e7f6c5c6g5', line: 'd6', marks: [drawFlippedPieces] },
  plain: { game: 'f5f4e3d6g4h4h3h2d3e2f1f6', right: ['f3'], answers, marks },
  again: { game: 'f5f6e6d6c7f3g6e7f4g5h6d7f2h4', right: ['g4'], answers, marks: [drawFlippedPieces] },
  twoSmall: { game: 'f5f4e3d2g3e6f3g4h5f2e2h3d3c4d1c1b1c3', right: ['c2'], answers, marks },
  both: { game: 'f5f4g3c6c4f3d3h3d6f6g4g5h5h4h2', right: ['e3'], answers, marks: [drawFlippedPieces] },
};
