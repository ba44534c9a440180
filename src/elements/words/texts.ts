import { WORDS_TEXTS } from '../../i18n/en/words.js';
import type { Translate } from '../../i18n/text.js';
import { ENGLISH as BOARD_ENGLISH } from '../board/texts.js';

export const ENGLISH = { ...BOARD_ENGLISH, ...WORDS_TEXTS };

export type BoardInWordsText = Translate<typeof ENGLISH>;
