// French, model-translated.
import { registerLocale } from '../locales.js';
import { board, reports } from './board.js';
import { courseMenu } from './course-menu.js';
import { course } from './course.js';
import { daily } from './daily.js';
import { files } from './files.js';
import { friends } from './friends.js';
import { game } from './game.js';
import { games } from './games.js';
import { ideas } from './ideas.js';
import { learnMenu } from './learn-menu.js';
import { learn } from './learn.js';
import { lesson } from './lesson.js';
import { lessonTag } from './lesson-tag.js';
import { menu } from './menu.js';
import { openings } from './openings.js';
import { opponents } from './opponents.js';
import { ownBoard } from './own-board.js';
import { players } from './players.js';
import { practice } from './practice.js';
import { puzzle } from './puzzle.js';
import { replay } from './replay.js';
import { review } from './review.js';
import { rival } from './rival.js';
import { wallet } from './wallet.js';
import { words } from './words.js';

registerLocale('fr', {
  ...board,
  ...courseMenu,
  ...course,
  ...daily,
  ...files,
  ...friends,
  ...game,
  ...games,
  ...ideas,
  ...learn,
  ...learnMenu,
  ...lesson,
  ...lessonTag,
  ...menu,
  ...openings,
  ...opponents,
  ...ownBoard,
  ...players,
  ...practice,
  ...puzzle,
  ...replay,
  ...reports,
  ...review,
  ...rival,
  ...wallet,
  ...words,
});
