// What the save keeps of the course. Each lesson has an id of its own, so an import only ever adds to them.
import type { Pricing } from '../../model/prices.js';
import type { PluginWrite } from '../../plugins/plugin.js';
import { getPluginEntry, recordsOf } from '../../storage/queries.js';
import type { Save } from '../../storage/save.js';
import { COURSE_CHAPTERS, LESSON_IDS, type Chapter, type LessonId } from './chapters.js';

const FINISHED = 'lesson:finished:';
const PRIZE = 5;

/** A lesson to take, or a level to beat. */
export type CourseStep = { lesson: LessonId } | { challenge: Chapter['challenge'] };

export const isLessonFinished = (save: Save, id: LessonId): boolean => !!getPluginEntry(save, FINISHED + id);

export const finishedLessons = (save: Save): LessonId[] => LESSON_IDS.filter((id) => isLessonFinished(save, id));

export const isChallengeWon = (save: Save, { challenge }: Chapter): boolean => recordsOf(save)[challenge].won > 0;

/**
 * The first thing not yet done after `latest`, or else the first of all. A challenge that is still open holds nobody up:
 * once a later lesson is finished, it waits until the lessons run out.
 */
export function nextCourseStep(save: Save, latest = finishedLessons(save).at(-1)): CourseStep | undefined {
  const steps = COURSE_CHAPTERS.flatMap((chapter): CourseStep[] => [
    ...chapter.lessons.map((lesson) => ({ lesson })),
    ...(isChallengeWon(save, chapter) ? [] : [{ challenge: chapter.challenge }]),
  ]);
  const from = steps.findIndex((step) => 'lesson' in step && step.lesson === latest) + 1;
  return [...steps.slice(from), ...steps].find((step) => !('lesson' in step && isLessonFinished(save, step.lesson)));
}

/** A host's wallet pays only where `prizes` names the lesson. */
const lessonPrize = ({ prizes, isHosted }: Pricing): number => prizes?.lesson?.win ?? (isHosted ? 0 : PRIZE);

export function recordFinishedLesson(
  save: Save,
  id: LessonId,
  pricing: Pricing | undefined,
  storageKey: string,
): PluginWrite | undefined {
  if (isLessonFinished(save, id)) return undefined;
  return {
    entries: [{ id: FINISHED + id, value: true }],
    prize: { id: `lesson:${storageKey}:${id}`, amount: pricing ? lessonPrize(pricing) : 0 },
  };
}
