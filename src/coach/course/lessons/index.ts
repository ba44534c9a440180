import type { LessonId } from '../chapters.js';
import type { Lesson } from '../lesson.js';
import { counting } from './counting.js';
import { edges } from './edges.js';
import { exceptions } from './exceptions.js';
import { fewReplies } from './few-replies.js';
import { fewerIsBetter } from './fewer-is-better.js';
import { guardCorners } from './guard-corners.js';
import { lastMove } from './last-move.js';
import { openings } from './openings.js';
import { quietMoves } from './quiet-moves.js';
import { rules } from './rules.js';
import { safePieces } from './safe-pieces.js';
import { takeCorners } from './take-corners.js';

export const LESSONS: Record<LessonId, Lesson> = {
  rules,
  'take-corners': takeCorners,
  'guard-corners': guardCorners,
  'fewer-is-better': fewerIsBetter,
  'quiet-moves': quietMoves,
  'few-replies': fewReplies,
  edges,
  'safe-pieces': safePieces,
  'last-move': lastMove,
  counting,
  exceptions,
  openings,
};
