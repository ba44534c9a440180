import type { Mode } from '../../model/modes.js';

/** The course in order. A lesson that teaches one of the coach's ideas has that idea's id. */
export const COURSE_CHAPTERS = [
  { title: 'courseCorners', lessons: ['rules', 'take-corners', 'guard-corners', 'fewer-is-better'], challenge: 'easy' },
  { title: 'courseRoom', lessons: ['quiet-moves', 'few-replies', 'edges', 'safe-pieces'], challenge: 'medium' },
  { title: 'courseWhole', lessons: ['last-move', 'counting', 'exceptions', 'openings'], challenge: 'hard' },
] as const satisfies { title: string; lessons: string[]; challenge: Mode }[];

export type Chapter = (typeof COURSE_CHAPTERS)[number];

export type LessonId = Chapter['lessons'][number];

export const LESSON_IDS: LessonId[] = COURSE_CHAPTERS.flatMap(({ lessons }) => lessons);

export const isLessonId = (value: unknown): value is LessonId => LESSON_IDS.includes(value as LessonId);

export const lessonNumber = (id: LessonId): number => LESSON_IDS.indexOf(id) + 1;
