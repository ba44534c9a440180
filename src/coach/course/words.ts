// What the menu, Learn and the end of a lesson say of the course.
import { COURSE_MENU_TEXTS } from '../../i18n/en/course-menu.js';
import type { Translate } from '../../i18n/text.js';
import type { MenuEntry, PluginContext } from '../../plugins/plugin.js';
import { recordsOf } from '../../storage/queries.js';
import type { LessonId } from './chapters.js';
import { finishedLessons, nextCourseStep, type CourseStep } from './progress.js';

type MenuText = Translate<typeof COURSE_MENU_TEXTS>;

const TITLES = {
  rules: 'courseRules',
  'take-corners': 'courseTakeCorners',
  'guard-corners': 'courseGuardCorners',
  'fewer-is-better': 'courseFewerIsBetter',
  'quiet-moves': 'courseQuietMoves',
  'few-replies': 'courseFewReplies',
  edges: 'courseEdges',
  'safe-pieces': 'courseSafePieces',
  'last-move': 'courseLastMove',
  counting: 'courseCounting',
  exceptions: 'courseExceptions',
  openings: 'courseOpenings',
} as const satisfies Record<LessonId, string>;

export function courseStepTitle(step: CourseStep, { translate, modeName }: PluginContext): string {
  const text: MenuText = translate(COURSE_MENU_TEXTS);
  return 'lesson' in step ? text(TITLES[step.lesson]) : text('courseBeat', { name: modeName(step.challenge) });
}

/** For Learn's tile, until the course is done. */
export function courseProgressText(context: PluginContext): Pick<MenuEntry, 'note' | 'tag'> | undefined {
  const { save, translate } = context;
  const text = translate(COURSE_MENU_TEXTS);
  const step = nextCourseStep(save);
  if (finishedLessons(save).length)
    return step && { note: text('courseNext', { name: courseStepTitle(step, context) }) };
  const { easy, medium, hard, master, rival } = recordsOf(save, ['rival']);
  const hasWon = [easy, medium, hard, master, rival].some((record) => record?.won);
  return { note: text('courseAbout'), tag: hasWon ? undefined : text('courseNewHere') };
}
