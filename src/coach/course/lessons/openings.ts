import { drawFlipArrows, drawReplies, drawRings } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkExtraFlips, checkLeavesCentre, checkManyReplies, checkMissedTarget } from '../wrong-move-checks.js';

export const openingsLesson: Lesson = {
  three: { game: '', line: 'f5', marks: [drawReplies] },
  centre: { game: '', line: 'f5 d6 c3 d3 c4' },
  diagonal: { game: 'f5f6', right: ['e6'], answers: [checkManyReplies], marks: [drawReplies] },
  parallel: {
    game: 'f5f4',
    clues: [drawRings('e4', 'target')],
    right: ['e3'],
    answers: [checkMissedTarget('e4'), checkExtraFlips],
    marks: [drawFlipArrows],
  },
  perpendicular: {
    game: 'f5d6',
    right: ['c3', 'c4', 'c5', 'c6'],
    answers: [checkLeavesCentre],
    marks: [drawFlipArrows],
  },
  tiger: { game: 'f5d6c3d3', right: ['c4'], answers: [checkMissedTarget('d4')], marks: [drawFlipArrows] },
};
