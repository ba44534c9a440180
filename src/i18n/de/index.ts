// German, model-translated.
import { registerLocale } from '../locales.js';
import { board, reports } from './board.js';
import { daily } from './daily.js';
import { files } from './files.js';
import { game } from './game.js';
import { games } from './games.js';
import { lesson } from './lesson.js';
import { lessonTag } from './lesson-tag.js';
import { menu } from './menu.js';
import { opponents } from './opponents.js';
import { players } from './players.js';
import { puzzle } from './puzzle.js';
import { reasons } from './reasons.js';
import { replay } from './replay.js';
import { review } from './review.js';
import { rival } from './rival.js';
import { wallet } from './wallet.js';
import { words } from './words.js';

registerLocale('de', {
  ...board,
  ...daily,
  ...files,
  ...game,
  ...games,
  ...lesson,
  ...lessonTag,
  ...menu,
  ...opponents,
  ...players,
  ...puzzle,
  ...reasons,
  ...replay,
  ...reports,
  ...review,
  ...rival,
  ...wallet,
  ...words,
});
