import { COURSE_TEXTS } from '../../../i18n/en/course.js';
import { LESSON_TAG_TEXTS } from '../../../i18n/en/lesson-tag.js';
import { PUZZLE_TEXTS } from '../../../i18n/en/puzzle.js';
import type { Translate } from '../../../i18n/text.js';
import { ENGLISH as REVIEW_ENGLISH } from '../../review/texts.js';

export const ENGLISH = { ...REVIEW_ENGLISH, ...COURSE_TEXTS, ...LESSON_TAG_TEXTS, ...PUZZLE_TEXTS };

export type LessonText = Translate<typeof ENGLISH>;
