import type { BlockedPlugin, Plugin } from '../plugins/plugin.js';
import { fieldsOf } from '../runtime/fields.js';
import { adviser } from './adviser.js';
import { today } from './calendar.js';
import { isLessonId } from './course/chapters.js';
import { finishedLessons } from './course/progress.js';
import { streakIn } from './daily/puzzle-log.js';
import { dailyEntry } from './daily/words.js';
import { keepGame } from './games/game-list.js';
import { gamesEntry } from './games/words.js';
import { reviewInBackground } from './habit/api.js';
import { learnEntry } from './learn/menu-entry.js';
import { masterMove } from './master/master.js';
import { dueMistakes } from './practice/schedule.js';
import { rivalEntries } from './rival/entries.js';
import { rivalReply } from './rival/index.js';
import { bestRivalLevel, standingIn } from './rival/ladder.js';
import { describeRival, playNowEntry, rivalEndCard } from './rival/words.js';
import { coachBlockedReason } from './search/obstacle.js';
import { analyse, releaseEngine, searches } from './search/searches.js';

export const COACH_MODE_TABLE = {
  rival: {
    editions: ['nook'],
    prize: { win: 3, draw: 0 },
    prizePerLevel: { win: 2, draw: 1 },
    player: { move: rivalReply, adviser },
    level: (save) => standingIn(save).level,
    describe: describeRival,
  },
  master: {
    editions: ['nook', 'arcade'],
    prize: { win: 50, draw: 25 },
    player: { move: ({ position, seed, signal }) => masterMove(analyse, position, seed, signal), adviser },
  },
} satisfies Plugin['modes'];

/** All that the coach adds to the game. */
export function createCoach(): Plugin | BlockedPlugin {
  const cause = coachBlockedReason();
  if (cause) return { cause };
  return {
    modes: COACH_MODE_TABLE,
    screens: {
      review: async (game) => (await import('./review/review-page.js')).createReviewPage(game, searches),
      learn: async (game) => (await import('./learn/learn-page.js')).createLearnPage(game),
      lesson: async (game) => (await import('./course/screen/lesson-page.js')).createLessonPage(game),
      practice: async (game) => (await import('./practice/practice-page.js')).createPracticePage(game, searches),
      board: async (game) => (await import('./own-board/board-page.js')).createBoardPage(game, searches.scoreMoves),
      puzzle: async (game) => (await import('./daily/daily-page.js')).createDailyPage(game),
      games: async (game) => (await import('./games/games-page.js')).createGamesPage(game),
    },
    canShow: ({ name, state }, save) =>
      name === 'lesson' ? isLessonId(fieldsOf(state).id) : name !== 'practice' || dueMistakes(save, today()).length > 0,
    menu: (context) => [playNowEntry(context), dailyEntry(context), learnEntry(context), gamesEntry(context)],
    onResult: (round, save) => [...rivalEntries(round, save), keepGame(round)],
    endCard: rivalEndCard,
    progress: (save) => ({
      rivalLevel: standingIn(save).level,
      rivalBest: bestRivalLevel(save),
      streak: streakIn(save, today()),
      lessons: finishedLessons(save),
    }),
    onIdle: reviewInBackground,
    loadHintNote: async () => (await import('./ideas/hint-note.js')).hintNote,
    release: releaseEngine,
  };
}
