import { SQUARES, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';

export interface Placement {
  side: Side;
  square: Square;
  flipped: readonly Square[];
}

/** The one legal move that leads from one position to the other, if there is one. */
export function placementBetween(before: Position, after: Position): Placement | undefined {
  const side = before.turn;
  const square = before.legalMoves().find((move) => after.at(move));
  if (!side || !square) return undefined;
  const played = before.play(square);
  return SQUARES.every((each) => played.at(each) === after.at(each))
    ? { side, square, flipped: before.flips(square) }
    : undefined;
}
