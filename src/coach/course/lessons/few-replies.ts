import { drawReplies } from '../drawings.js';
import type { Lesson } from '../lesson.js';
import { checkManyReplies } from '../wrong-move-checks.js';

const answers = [checkManyReplies];
const marks = [drawReplies];

export const fewRepliesLesson: Lesson = {
  many: { game: 'f5f6d3g5g7e7h5h8f7h4h3', line: 'c5', marks },
  one: { game: 'f5f6d3g5g7e7h5h8f7h4h3', line: 'f8', marks },
  plain: { game: 'f5f6d3f4g7f7g5h6f3h8h5', right: ['h4'], answers, marks },
  sameFlips: { game: 'f5f4f3g4h5f2g2h4d3h6h3e2h7h1d1', right: ['d2'], answers, marks },
  moreFlips: { game: 'f5f4c3c4f3c2d3e2b3b5', right: ['e3'], answers, marks },
  squeeze: {
    game: 'f5f6f7c5b5d6c6b6d7e6e7d8c3a4b4b3a6d2c4f8c2a5e8a7c7d1a2c8c1b1e2e1d3f2b7e3f1g1f3a3a8',
    right: ['b8'],
    answers,
    marks,
  },
};
