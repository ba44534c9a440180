import { otherSide, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Mark } from '../../model/marks.js';
import { raysFrom } from './board.js';
import { positionAfterLine, type MoveSequence } from './lines.js';

export const markSquares = (squares: readonly Square[], shape: Mark['shape'], name?: string): Mark[] =>
  squares.map((square) => ({ shape, square, ...(name && { name }) }));

/** An arrow along each line that a legal move would flip, from the piece that closes it. */
export function flipArrows(position: Position, move: Square): Mark[] {
  const flipped = position.flips(move);
  return raysFrom(move)
    .filter(([next]) => flipped.includes(next))
    .map((ray) => ({ shape: 'arrow', square: ray.find((each) => !flipped.includes(each)) as Square, to: move }));
}

/** The count at the end of a line, with the pieces of the side that began it first. */
export function finalCountText(line: MoveSequence): [own: number, other: number] {
  const count = positionAfterLine(line).count();
  return [count[line[0].side], count[otherSide(line[0].side)]];
}
