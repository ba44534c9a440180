import { BOARD_TEXTS } from '../../i18n/en/board.js';
import { PLAYER_TEXTS } from '../../i18n/en/players.js';
import { REVIEW_TEXTS } from '../../i18n/en/review.js';
import type { Translate } from '../../i18n/text.js';

export const ENGLISH = { ...BOARD_TEXTS, ...PLAYER_TEXTS, ...REVIEW_TEXTS };

export type ReviewText = Translate<typeof ENGLISH>;
