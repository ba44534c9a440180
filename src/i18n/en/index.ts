import { BOARD_TEXTS, REPORT_TEXTS } from './board.js';
import { DAILY_TEXTS } from './daily.js';
import { FILE_ERROR_TEXTS } from './file-errors.js';
import { FILE_TEXTS } from './files.js';
import { GAME_TEXTS } from './game.js';
import { GAMES_TEXTS } from './games.js';
import { LESSON_TEXTS } from './lesson.js';
import { LESSON_TAG_TEXTS } from './lesson-tag.js';
import { MENU_TEXTS } from './menu.js';
import { OPPONENT_TEXTS } from './opponents.js';
import { PLAYER_TEXTS } from './players.js';
import { PUZZLE_TEXTS } from './puzzle.js';
import { REASON_TEXTS } from './reasons.js';
import { REPLAY_TEXTS } from './replay.js';
import { REVIEW_TEXTS } from './review.js';
import { RIVAL_TEXTS } from './rival.js';
import { WALLET_TEXTS } from './wallet.js';
import { WORDS_TEXTS } from './words.js';

/** Every text, for types and tools. A bundle imports only the files that it draws from. */
export const ENGLISH = {
  ...BOARD_TEXTS,
  ...DAILY_TEXTS,
  ...FILE_ERROR_TEXTS,
  ...FILE_TEXTS,
  ...GAME_TEXTS,
  ...GAMES_TEXTS,
  ...LESSON_TEXTS,
  ...LESSON_TAG_TEXTS,
  ...MENU_TEXTS,
  ...OPPONENT_TEXTS,
  ...PLAYER_TEXTS,
  ...PUZZLE_TEXTS,
  ...REASON_TEXTS,
  ...REPLAY_TEXTS,
  ...REPORT_TEXTS,
  ...REVIEW_TEXTS,
  ...RIVAL_TEXTS,
  ...WALLET_TEXTS,
  ...WORDS_TEXTS,
};
