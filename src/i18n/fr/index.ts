// French, model-translated.
import { registerLocale } from '../locales.js';
import { boardTexts, reportTexts } from './board.js';
import { courseTexts } from './course.js';
import { courseMenuTexts } from './course-menu.js';
import { dailyTexts } from './daily.js';
import { filesTexts } from './files.js';
import { friendsTexts } from './friends.js';
import { gameTexts } from './game.js';
import { gamesTexts } from './games.js';
import { ideasTexts } from './ideas.js';
import { learnTexts } from './learn.js';
import { learnMenuTexts } from './learn-menu.js';
import { lessonTexts } from './lesson.js';
import { lessonTagTexts } from './lesson-tag.js';
import { menuTexts } from './menu.js';
import { openingsTexts } from './openings.js';
import { opponentsTexts } from './opponents.js';
import { ownBoardTexts } from './own-board.js';
import { playersTexts } from './players.js';
import { practiceTexts } from './practice.js';
import { puzzleTexts } from './puzzle.js';
import { replayTexts } from './replay.js';
import { reviewTexts } from './review.js';
import { rivalTexts } from './rival.js';
import { walletTexts } from './wallet.js';
import { wordsTexts } from './words.js';

registerLocale('fr', {
  ...boardTexts,
  ...courseMenuTexts,
  ...courseTexts,
  ...dailyTexts,
  ...filesTexts,
  ...friendsTexts,
  ...gameTexts,
  ...gamesTexts,
  ...ideasTexts,
  ...learnTexts,
  ...learnMenuTexts,
  ...lessonTexts,
  ...lessonTagTexts,
  ...menuTexts,
  ...openingsTexts,
  ...opponentsTexts,
  ...ownBoardTexts,
  ...playersTexts,
  ...practiceTexts,
  ...puzzleTexts,
  ...replayTexts,
  ...reportTexts,
  ...reviewTexts,
  ...rivalTexts,
  ...walletTexts,
  ...wordsTexts,
});
