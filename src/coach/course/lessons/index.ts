import type { LessonId } from '../chapters.js';
import type { Lesson } from '../lesson.js';
import { countingLesson } from './counting.js';
import { edgesLesson } from './edges.js';
import { exceptionsLesson } from './exceptions.js';
import { fewRepliesLesson } from './few-replies.js';
import { fewerIsBetterLesson } from './fewer-is-better.js';
import { guardCornersLesson } from './guard-corners.js';
import { lastMoveLesson } from './last-move.js';
import { openingsLesson } from './openings.js';
import { quietMovesLesson } from './quiet-moves.js';
import { rulesLesson } from './rules.js';
import { safePiecesLesson } from './safe-pieces.js';
import { takeCornersLesson } from './take-corners.js';

export const LESSONS: Record<LessonId, Lesson> = {
  rules: rulesLesson,
  'take-corners': takeCornersLesson,
  'guard-corners': guardCornersLesson,
  'fewer-is-better': fewerIsBetterLesson,
  'quiet-moves': quietMovesLesson,
  'few-replies': fewRepliesLesson,
  edges: edgesLesson,
  'safe-pieces': safePiecesLesson,
  'last-move': lastMoveLesson,
  counting: countingLesson,
  exceptions: exceptionsLesson,
  openings: openingsLesson,
};
