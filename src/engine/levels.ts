import { runToCompletion } from '../runtime/slices.js';
import { chooseLevelMove, MOVE_FINDERS_BY_LEVEL, type Level } from './decide.js';
import { quoteForError, type Square } from './notation.js';
import { Position } from './position.js';

export type { Level };

/** Reads a position through its string, because it may come from another bundle's class. */
function unfinished(position: Position): string {
  const parsed = Position.parse(String(position));
  if (!parsed.turn) throw new RangeError(`${quoteForError(String(parsed))} has no move: the game is over`);
  return String(parsed);
}

/**
 * The move that a level plays. The same position, level and seed always give the same move, on any device.
 *
 * - `easy` plays at random, and takes a corner half the time that it can.
 * - `medium` looks three placements ahead and counts pieces, a corner as nine.
 * - `hard` plays as {@link bestMove}, but with more than eight squares empty, one move in ten is a random one that
 *   offers no corner.
 * - `casual` takes a corner if it can, then turns as many pieces as it can.
 * - `thoughtful` looks three placements ahead and weighs mobility, corners and the squares beside them.
 *
 * @param seed Any integer. With the position, it decides every tie and every random move.
 * @throws RangeError if the game is over, the level is unknown or the seed is not an integer.
 */
export function chooseMove(position: Position, level: Level, seed: number): Square {
  if (!Object.hasOwn(MOVE_FINDERS_BY_LEVEL, level)) {
    throw new RangeError(
      `${quoteForError(level)} is not a level: use ${Object.keys(MOVE_FINDERS_BY_LEVEL).join(', ')}`,
    );
  }
  if (!Number.isInteger(seed)) throw new RangeError(`${quoteForError(seed)} is not a seed: use an integer`);
  return runToCompletion(chooseLevelMove(unfinished(position), level, seed));
}

/**
 * The move that Hint shows: the best by a search six placements deep, and perfect from eight empty squares.
 * A position always gives the same move.
 *
 * @throws RangeError if the game is over.
 */
export function bestMove(position: Position): Square {
  return runToCompletion(chooseLevelMove(unfinished(position), 'hint', 0));
}
