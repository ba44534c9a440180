// What a player can see and count on a board.
import { CORNERS, squareIndex, SQUARES, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';

type Direction = readonly [columns: number, rows: number];

/** One way along each of the four lines through a square. */
const AXES: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The squares from one to the board's end, without that one. */
function ray(square: Square, [columns, rows]: Direction): Square[] {
  const index = squareIndex(square);
  const [column, row] = [(index % 8) + columns, (index >> 3) + rows];
  const next = column >= 0 && column < 8 ? SQUARES[8 * row + column] : undefined;
  return next ? [next, ...ray(next, [columns, rows])] : [];
}

const knownAxes = new Map<Square, Square[][][]>();

/** For each of the four lines through a square, its two rays. */
function axesOf(square: Square): Square[][][] {
  const axes = knownAxes.get(square) ?? AXES.map(([x, y]) => [ray(square, [x, y]), ray(square, [-x, -y])]);
  knownAxes.set(square, axes);
  return axes;
}

export const raysFrom = (square: Square): Square[][] => axesOf(square).flat();

const knownNeighbours = new Map<Square, Square[]>();

export function neighboursOf(square: Square): Square[] {
  const neighbours = knownNeighbours.get(square) ?? raysFrom(square).flatMap((each) => each.slice(0, 1));
  knownNeighbours.set(square, neighbours);
  return neighbours;
}

export const isCorner = (square: Square): boolean => CORNERS.includes(square);

export const isOnEdge = (square: Square): boolean => /[ah18]/.test(square);

export const emptyCornerBeside = ({ before, square }: PlayedMove): Square | undefined =>
  neighboursOf(square).find((beside) => isCorner(beside) && !before.at(beside));

/** The pieces that a move flips and that then touch an empty square. */
export const piecesExposedBy = ({ flipped, after }: PlayedMove): Square[] =>
  flipped.filter((square) => neighboursOf(square).some((beside) => !after.at(beside)));

/** Pieces that can never flip: each line through one is full, or has the board's end or another such piece next to it. */
export function safePieces(position: Position, side: Side): Square[] {
  // The neighbour beyond the board's end is undefined.
  const safe = new Set<Square | undefined>([undefined]);
  const empty = new Set(SQUARES.filter((square) => !position.at(square)));
  const isHeld = (rays: Square[][]): boolean =>
    rays.some(([next]) => safe.has(next)) || rays.every((squares) => squares.every((each) => !empty.has(each)));
  const pieces = SQUARES.filter((square) => position.at(square) === side);
  for (let known = 0; known < safe.size;) {
    known = safe.size;
    for (const square of pieces) if (!safe.has(square) && axesOf(square).every(isHeld)) safe.add(square);
  }
  return pieces.filter((square) => safe.has(square));
}

/** An empty square, and all that it reaches through empty neighbours. */
export function emptyRegionAround(position: Position, square: Square): Square[] {
  const region = new Set([square]);
  for (const each of region) for (const beside of neighboursOf(each)) if (!position.at(beside)) region.add(beside);
  return SQUARES.filter((each) => region.has(each));
}
