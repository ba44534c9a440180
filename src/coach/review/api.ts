import type { Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { validateSearchOptions } from '../search/options.js';
import { workerSearcher } from '../search/searches.js';
import type { GameReview } from './review-game.js';

/**
 * A verdict on every move of a game, each side's accuracy, and the opening's name. Within a release a game gets the
 * same review on every device. A bad game, an illegal move or a bad option rejects with a RangeError. The first
 * `randomMoves`, which the players did not choose, get no verdict.
 *
 * @example
 * const [game] = parseGames('f5d6c3d3c4');
 * const { moves, accuracy, opening } = await reviewGame(game);
 */
export async function reviewGame(
  game: { start: Position | string; moves: readonly Square[]; randomMoves?: number },
  options: { signal?: AbortSignal } = {},
): Promise<GameReview> {
  validateSearchOptions(options, ['signal']);
  const { validateGameToReview: checkGame, analyseGame: examineGame } = await import('./review-game.js');
  return (await examineGame(workerSearcher, checkGame(game), options)).review;
}
