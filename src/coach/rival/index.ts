import { quoteForError, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { isValidLevel, TOP_LEVEL } from '../../model/modes.js';
import type { MoveRequest } from '../../opponents/move-provider.js';
import { scoreMoves } from '../search/searches.js';
import { moveInStyle } from './move.js';
import { PLAY_STYLES } from './styles.js';

/**
 * The Rival's move. Within a release it depends on the arguments alone, on any device.
 *
 * @param level A whole number from 1 to 20.
 * @param seed Any integer. In a round it is the `roundSeed` of the events.
 * @throws RangeError, as a rejection, if the game is over or an argument is bad.
 * @example
 * const square = await rivalMove(Position.start.play('f5'), 7, 42);
 */
export async function rivalMove(position: Position | string, level: number, seed: number): Promise<Square> {
  const parsed = Position.parse(String(position));
  if (!parsed.turn) throw new RangeError(`${quoteForError(String(parsed))} has no move: the game is over`);
  if (!isValidLevel(level))
    throw new RangeError(`${quoteForError(level)} is not a level: use a whole number from 1 to ${TOP_LEVEL}`);
  if (!Number.isInteger(seed)) throw new RangeError(`${quoteForError(seed)} is not a seed: use an integer`);
  return moveInStyle(scoreMoves, parsed, PLAY_STYLES[level - 1], { seed });
}

export const rivalReply = ({ position, level = 1, seed, signal }: MoveRequest): Promise<Square> =>
  moveInStyle(scoreMoves, Position.parse(position), PLAY_STYLES[level - 1], { seed, signal });
