import { BOARD_TEXTS, REPORT_TEXTS } from './board.js';
import { COURSE_MENU_TEXTS } from './course-menu.js';
import { COURSE_TEXTS } from './course.js';
import { DAILY_TEXTS } from './daily.js';
import { FILE_ERROR_TEXTS } from './file-errors.js';
import { FILE_TEXTS } from './files.js';
import { FRIEND_MENU_TEXTS } from './friends-menu.js';
import { FRIEND_TEXTS } from './friends.js';
import { GAME_TEXTS } from './game.js';
import { GAMES_TEXTS } from './games.js';
import { IDEA_TEXTS } from './ideas.js';
import { LEARN_MENU_TEXTS } from './learn-menu.js';
import { LEARN_TEXTS } from './learn.js';
import { LESSON_TEXTS } from './lesson.js';
import { LESSON_TAG_TEXTS } from './lesson-tag.js';
import { MENU_TEXTS } from './menu.js';
import { OPENING_TEXTS } from './openings.js';
import { OPPONENT_TEXTS } from './opponents.js';
import { OWN_BOARD_TEXTS } from './own-board.js';
import { PLAYER_TEXTS } from './players.js';
import { PRACTICE_TEXTS } from './practice.js';
import { PUZZLE_TEXTS } from './puzzle.js';
import { REPLAY_TEXTS } from './replay.js';
import { REVIEW_TEXTS } from './review.js';
import { RIVAL_TEXTS } from './rival.js';
import { WALLET_TEXTS } from './wallet.js';
import { WORDS_TEXTS } from './words.js';

/** Every text, for types and tools. A bundle imports only the files that it draws from. */
export const ENGLISH = {
  ...BOARD_TEXTS,
  ...COURSE_MENU_TEXTS,
  ...COURSE_TEXTS,
  ...DAILY_TEXTS,
  ...FILE_ERROR_TEXTS,
  ...FILE_TEXTS,
  ...FRIEND_MENU_TEXTS,
  ...FRIEND_TEXTS,
  ...GAME_TEXTS,
  ...GAMES_TEXTS,
  ...IDEA_TEXTS,
  ...LEARN_MENU_TEXTS,
  ...LEARN_TEXTS,
  ...LESSON_TEXTS,
  ...LESSON_TAG_TEXTS,
  ...MENU_TEXTS,
  ...OPENING_TEXTS,
  ...OPPONENT_TEXTS,
  ...OWN_BOARD_TEXTS,
  ...PLAYER_TEXTS,
  ...PRACTICE_TEXTS,
  ...PUZZLE_TEXTS,
  ...REPLAY_TEXTS,
  ...REPORT_TEXTS,
  ...REVIEW_TEXTS,
  ...RIVAL_TEXTS,
  ...WALLET_TEXTS,
  ...WORDS_TEXTS,
};
