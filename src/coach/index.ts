// The entry of reversi-coach.js. Loading it offers the coach to the tags that have the `coach` attribute.
import { registerPlugin } from '../plugins/registry.js';
import { createCoach } from './plugin.js';
import { serve, WORKER_NAME } from './search/worker.js';

export {
  formatGame,
  GameFileError,
  parseGames,
  type Game,
  type GameFileErrorCode,
  type GameFormat,
} from '../files/index.js';
export { rivalMove } from './rival/index.js';
export { reviewGame } from './review/api.js';
export type { GameReview, ReviewedMove } from './review/review-game.js';
export type { AnalyseOptions, ScoreOptions, SolveOptions } from './search/options.js';
export type { ScoredMove } from './search/repeatable.js';
export type { Analysis } from './search/searcher.js';
export { analyse, scoreMoves, solve } from './search/searches.js';

if (typeof document !== 'undefined') registerPlugin('coach', createCoach);
else if ((globalThis as { name?: unknown }).name === WORKER_NAME) serve();
