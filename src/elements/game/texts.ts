import { BOARD_TEXTS, REPORT_TEXTS } from '../../i18n/en/board.js';
import { GAME_TEXTS } from '../../i18n/en/game.js';
import { MENU_TEXTS } from '../../i18n/en/menu.js';
import { OPPONENT_TEXTS } from '../../i18n/en/opponents.js';
import { PLAYER_TEXTS } from '../../i18n/en/players.js';
import { WALLET_TEXTS } from '../../i18n/en/wallet.js';
import { WORDS_TEXTS } from '../../i18n/en/words.js';
import type { Translate } from '../../i18n/text.js';

export const ENGLISH = {
  ...BOARD_TEXTS,
  ...REPORT_TEXTS,
  ...WORDS_TEXTS,
  ...MENU_TEXTS,
  ...WALLET_TEXTS,
  ...PLAYER_TEXTS,
  ...OPPONENT_TEXTS,
  ...GAME_TEXTS,
};

export type GameText = Translate<typeof ENGLISH>;
