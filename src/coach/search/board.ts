import { otherSide, SQUARES, type Side } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';

const piecesOf = (position: Position, side: Side): bigint =>
  SQUARES.reduce((bits, square, index) => (position.at(square) === side ? bits | (1n << BigInt(index)) : bits), 0n);

/** An unfinished position as the kernel takes it. */
export function toKernelBoard(position: Position): [own: bigint, foe: bigint] {
  const side = position.turn as Side;
  return [piecesOf(position, side), piecesOf(position, otherSide(side))];
}
