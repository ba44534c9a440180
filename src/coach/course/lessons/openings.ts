import { centreLeft, extraFlips, manyReplies, targetMissed } from '../answers.js';
import { arrows, replies, rings } from '../drawings.js';
import type { Lesson } from '../lesson.js';

export const openings: Lesson = {
  three: { game: '', line: 'f5', marks: [replies] },
  centre: { game: '', line: 'f5 d6 c3 d3 c4' },
  diagonal: { game: 'f5f6', right: ['e6'], answers: [manyReplies], marks: [replies] },
  parallel: {
    game: 'f5f4',
    clues: [rings('e4', 'target')],
    right: ['e3'],
    answers: [targetMissed('e4'), extraFlips],
    marks: [arrows],
  },
  perpendicular: { game: 'f5d6', right: ['c3', 'c4', 'c5', 'c6'], answers: [centreLeft], marks: [arrows] },
  tiger: { game: 'f5d6c3d3', right: ['c4'], answers: [targetMissed('d4')], marks: [arrows] },
};
