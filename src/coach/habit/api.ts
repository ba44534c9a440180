import type { Side, Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { IdleContext } from '../../plugins/plugin.js';
import { validateSearchOptions } from '../search/options.js';
import { workerSearcher } from '../search/searches.js';
import type { Habit } from './habit.js';
import { gamesToReview } from './recent-games.js';

/**
 * The idea that has cost `side` most in the last five of `games`, against how often it was at stake, and how many
 * mistakes it explains. Null with too little to go on. A bad game or option rejects with a RangeError.
 *
 * @example
 * const habit = await findHabit(parseGames(text).map((game) => ({ ...game, side: 'black' })));
 */
export async function findHabit(
  games: readonly { start: Position | string; moves: readonly Square[]; side: Side }[],
  options: { signal?: AbortSignal } = {},
): Promise<Habit | null> {
  validateSearchOptions(options, ['signal']);
  return (await import('./own-moves.js')).habitOfGames(workerSearcher, games, options.signal);
}

/** Reviews one finished round unasked. Storing that changes the save, which brings the call for the next. */
export async function reviewInBackground({ save, screen, write, signal }: IdleContext): Promise<void> {
  // An open review has the workers, and stores what it finds of its own game.
  const games = screen === 'review' ? [] : gamesToReview(save);
  if (games.length) await (await import('./own-moves.js')).reviewNextGame(workerSearcher, games, write, signal);
}
