import { BOARD_TEXTS } from '../../i18n/en/board.js';
import { LESSON_TEXTS } from '../../i18n/en/lesson.js';
import { PLAYER_TEXTS } from '../../i18n/en/players.js';
import { REASON_TEXTS } from '../../i18n/en/reasons.js';
import { REVIEW_TEXTS } from '../../i18n/en/review.js';
import type { Translate } from '../../i18n/text.js';

export const ENGLISH = { ...BOARD_TEXTS, ...PLAYER_TEXTS, ...REVIEW_TEXTS, ...LESSON_TEXTS, ...REASON_TEXTS };

export type ReviewText = Translate<typeof ENGLISH>;
