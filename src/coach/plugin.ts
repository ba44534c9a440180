import type { Blocked, Plugin } from '../plugins/plugin.js';
import { adviser } from './adviser.js';
import { today } from './calendar.js';
import { streakIn } from './daily/puzzle-log.js';
import { dailyRow } from './daily/words.js';
import { keepGame } from './games/game-list.js';
import { gamesRow } from './games/words.js';
import { masterMove } from './master/master.js';
import { rivalEntries } from './rival/entries.js';
import { rivalReply } from './rival/index.js';
import { bestIn, standingIn } from './rival/ladder.js';
import { ending, rivalRow } from './rival/words.js';
import { findObstacle } from './search/obstacle.js';
import { analyse, bestLine, releaseEngine, scoreMoves, searchDeeply } from './search/searches.js';

/** All that the coach adds to the game. */
export function createCoach(): Plugin | Blocked {
  const obstacle = findObstacle();
  if (obstacle) return { obstacle };
  return {
    opponents: {
      rival: { move: rivalReply, adviser },
      master: { move: ({ position, seed, signal }) => masterMove(analyse, position, seed, signal), adviser },
    },
    screens: {
      review: {
        async createPage(game, subject) {
          const { createReviewPage } = await import('./review/review-page.js');
          return createReviewPage(game, subject, { scoreMoves, searchDeeply, bestLine });
        },
      },
      puzzle: {
        createPage: async (game) => (await import('./daily/daily-page.js')).createDailyPage(game),
        menuRow: dailyRow,
      },
      games: {
        createPage: async (game) => (await import('./games/games-page.js')).createGamesPage(game),
        menuRow: gamesRow,
      },
    },
    rivalLevel: (save) => standingIn(save).level,
    rivalRow,
    onResult: (round, save) => [...rivalEntries(round, save), keepGame(round)],
    ending,
    progress: (save) => ({
      rivalLevel: standingIn(save).level,
      rivalBest: bestIn(save),
      streak: streakIn(save, today()),
    }),
    release: releaseEngine,
  };
}
