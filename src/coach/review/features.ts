// What a player can count on a board, for the reasons to compare.
import { CORNERS, indexOf, SQUARES, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';

type Direction = readonly [columns: number, rows: number];

/** The game is early while more squares than this are empty. */
export const EARLY = 40;

/** One way along each of the four lines through a square. */
const AXES: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const bothWays = ([columns, rows]: Direction): Direction[] => [
  [columns, rows],
  [-columns, -rows],
];

/** The squares from one to the board's end, without that one. */
function ray(square: Square, [columns, rows]: Direction): Square[] {
  const index = indexOf(square);
  const [column, row] = [(index % 8) + columns, (index >> 3) + rows];
  const next = column >= 0 && column < 8 ? SQUARES[8 * row + column] : undefined;
  return next ? [next, ...ray(next, [columns, rows])] : [];
}

const knownLines = new Map<Square, Square[][][]>();

/** The four lines through a square, each as its two rays. They are kept, since the reasons ask thousands of times. */
function linesThrough(square: Square): Square[][][] {
  const lines = knownLines.get(square) ?? AXES.map((axis) => bothWays(axis).map((way) => ray(square, way)));
  knownLines.set(square, lines);
  return lines;
}

const neighbours = (square: Square): Square[] =>
  linesThrough(square).flatMap((rays) => rays.flatMap((each) => each.slice(0, 1)));

export const EDGES: readonly (readonly Square[])[] = [
  ['a1', ...ray('a1', [1, 0])],
  ['a1', ...ray('a1', [0, 1])],
  ['h1', ...ray('h1', [0, 1])],
  ['a8', ...ray('a8', [1, 0])],
];

/** Whether a square is among the middle sixteen. */
export const isCentral = (square: Square): boolean => /[c-f][3-6]/.test(square);

const piecesOf = (position: Position, side: Side): Square[] => SQUARES.filter((square) => position.at(square) === side);

/** None, if it is not that side's turn. */
export const movesOf = (position: Position, side: Side): Square[] =>
  position.turn === side ? position.legalMoves() : [];

export const emptyCornerBeside = (position: Position, square: Square): Square | undefined =>
  neighbours(square).find((beside) => CORNERS.includes(beside) && !position.at(beside));

/** The pieces that touch an empty square: those that give the other side its moves. */
export const exposedPieces = (position: Position, side: Side): Square[] =>
  piecesOf(position, side).filter((square) => neighbours(square).some((beside) => !position.at(beside)));

/** Pieces that can never flip: each line through one is full, or has the board's end or another such piece next to it. */
export function safePieces(position: Position, side: Side): Square[] {
  const safe = new Set<Square | undefined>([undefined]);
  const empty = new Set(SQUARES.filter((square) => !position.at(square)));
  const isHeld = (rays: Square[][]): boolean =>
    rays.some(([next]) => safe.has(next)) || rays.every((squares) => squares.every((each) => !empty.has(each)));
  const pieces = piecesOf(position, side);
  for (let known = 0; known < safe.size;) {
    known = safe.size;
    for (const square of pieces) if (!safe.has(square) && linesThrough(square).every(isHeld)) safe.add(square);
  }
  return pieces.filter((square) => safe.has(square));
}

/** An empty square, and all that it reaches through empty neighbours. */
export function regionOf(position: Position, square: Square): Square[] {
  const region = new Set([square]);
  for (const each of region) for (const beside of neighbours(each)) if (!position.at(beside)) region.add(beside);
  return SQUARES.filter((each) => region.has(each));
}
