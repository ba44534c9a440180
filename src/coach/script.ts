// The entry of dist/reversi-coach.js. Loading it offers the coach to the tags that have the `coach` attribute.
// All that it imports statically counts against its budget: the engine, the screens and Lit come by import().
import { registerPlugin } from '../plugins/registry.js';
import { createCoach } from './plugin.js';

export { findHabit } from './habit/api.js';
export type { Habit } from './habit/habit.js';
export type { Idea } from './ideas/index.js';
export { rivalMove } from './rival/index.js';
export { reviewGame } from './review/api.js';
export type { GameReview, ReviewedMove } from './review/review-game.js';
export type { AnalyseOptions, ScoreOptions, SolveOptions } from './search/options.js';
export type { ScoredMove } from './search/repeatable.js';
export type { Analysis } from './search/searcher.js';
export { analyse, scoreMoves, solve } from './search/searches.js';

if (typeof document !== 'undefined') registerPlugin('coach', createCoach);
