import type { BlockedPlugin, Plugin } from '../plugins/plugin.js';
import { asRecord } from '../runtime/fields.js';
import { today } from './calendar.js';
import { isLessonId } from './course/chapters.js';
import { finishedLessons } from './course/progress.js';
import { currentStreak } from './daily/puzzle-log.js';
import { dailyPuzzleMenuEntry } from './daily/words.js';
import { recordFinishedGame } from './games/game-list.js';
import { myGamesMenuEntry } from './games/words.js';
import { reviewInBackground } from './habit/api.js';
import { hintProvider } from './hint-provider.js';
import { learnMenuEntry } from './learn/menu-entry.js';
import { masterMove } from './master/master.js';
import { dueMistakes } from './practice/schedule.js';
import { rivalWritesForResult } from './rival/entries.js';
import { rivalReply } from './rival/index.js';
import { bestRivalLevel, readLadderStanding } from './rival/ladder.js';
import { describeRival, playNowMenuEntry, rivalEndCard } from './rival/words.js';
import { coachBlockedReason } from './search/blocked-reason.js';
import { analyse, releaseEngine, workerSearcher } from './search/searches.js';

export const COACH_MODE_TABLE = {
  rival: {
    editions: ['nook'],
    prize: { win: 3, draw: 0 },
    prizePerLevel: { win: 2, draw: 1 },
    player: { move: rivalReply, adviser: hintProvider },
    level: (save) => readLadderStanding(save).level,
    describe: describeRival,
  },
  master: {
    editions: ['nook', 'arcade'],
    prize: { win: 50, draw: 25 },
    player: {
      move: ({ position, seed, signal }) => masterMove(analyse, position, seed, signal),
      adviser: hintProvider,
    },
  },
} satisfies Plugin['modes'];

/** All that the coach adds to the game. */
export function createCoach(): Plugin | BlockedPlugin {
  const cause = coachBlockedReason();
  if (cause) return { cause };
  return {
    modes: COACH_MODE_TABLE,
    screens: {
      review: async (game) => (await import('./review/review-page.js')).createReviewPage(game, workerSearcher),
      learn: async (game) => (await import('./learn/learn-page.js')).createLearnPage(game),
      lesson: async (game) => (await import('./course/screen/lesson-page.js')).createLessonPage(game),
      practice: async (game) => (await import('./practice/practice-page.js')).createPracticePage(game, workerSearcher),
      board: async (game) =>
        (await import('./own-board/board-page.js')).createBoardPage(game, workerSearcher.scoreMoves),
      puzzle: async (game) => (await import('./daily/daily-page.js')).createDailyPage(game),
      games: async (game) => (await import('./games/games-page.js')).createGamesPage(game),
    },
    canShow: ({ name, state }, save) =>
      name === 'lesson' ? isLessonId(asRecord(state).id) : name !== 'practice' || dueMistakes(save, today()).length > 0,
    menu: (context) => [
      playNowMenuEntry(context),
      dailyPuzzleMenuEntry(context),
      learnMenuEntry(context),
      myGamesMenuEntry(context),
    ],
    onResult: (round, save) => [...rivalWritesForResult(round, save), recordFinishedGame(round)],
    endCard: rivalEndCard,
    progress: (save) => ({
      rivalLevel: readLadderStanding(save).level,
      rivalBest: bestRivalLevel(save),
      streak: currentStreak(save, today()),
      lessons: finishedLessons(save),
    }),
    onIdle: async (context) => {
      // An end card offers Review, whose scripts would otherwise hold up the tap.
      await Promise.all([context.screen === 'round' && import('./review/review-page.js'), reviewInBackground(context)]);
    },
    loadHintNote: async () => (await import('./ideas/hint-note.js')).explainHint,
    release: releaseEngine,
  };
}
