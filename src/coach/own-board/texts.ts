import { ENGLISH as REPLAY_ENGLISH } from '../../elements/replay/words.js';
import { FILE_TEXTS } from '../../i18n/en/files.js';
import { OPENING_TEXTS } from '../../i18n/en/openings.js';
import { OWN_BOARD_TEXTS } from '../../i18n/en/own-board.js';
import type { Translate } from '../../i18n/text.js';

export const ENGLISH = { ...REPLAY_ENGLISH, ...FILE_TEXTS, ...OPENING_TEXTS, ...OWN_BOARD_TEXTS };

export type OwnBoardText = Translate<typeof ENGLISH>;
