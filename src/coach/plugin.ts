import type { Blocked, Plugin } from '../plugins/plugin.js';
import { masterMove } from './master/master.js';
import { reviewScreen } from './review/index.js';
import { findObstacle } from './search/obstacle.js';
import { analyse, client } from './search/searches.js';

/** All that the coach adds to the game. */
export function createCoach(): Plugin | Blocked {
  const obstacle = findObstacle();
  if (obstacle) return { obstacle };
  return {
    opponents: {
      master: { move: ({ position, seed, signal }) => masterMove(analyse, position, seed, signal) },
    },
    screens: {
      review: reviewScreen(analyse),
    },
    release: () => client.release(0),
  };
}
