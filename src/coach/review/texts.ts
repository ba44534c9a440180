import { BOARD_TEXTS, REPORT_TEXTS } from '../../i18n/en/board.js';
import { IDEA_TEXTS } from '../../i18n/en/ideas.js';
import { LESSON_TEXTS } from '../../i18n/en/lesson.js';
import { OPENING_TEXTS } from '../../i18n/en/openings.js';
import { PLAYER_TEXTS } from '../../i18n/en/players.js';
import { PRACTICE_TEXTS } from '../../i18n/en/practice.js';
import { REVIEW_TEXTS } from '../../i18n/en/review.js';
import type { Translate } from '../../i18n/text.js';

export const ENGLISH = {
  ...BOARD_TEXTS,
  ...REPORT_TEXTS,
  ...PLAYER_TEXTS,
  ...REVIEW_TEXTS,
  ...LESSON_TEXTS,
  ...IDEA_TEXTS,
  ...OPENING_TEXTS,
  ...PRACTICE_TEXTS,
};

export type ReviewText = Translate<typeof ENGLISH>;
