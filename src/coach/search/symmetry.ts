import { squareIndex, SQUARES, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';

/** For each of the board's eight symmetries, the square that each square takes its piece from. */
const SOURCES = Array.from({ length: 8 }, (_, symmetry) =>
  SQUARES.map((_, index) => {
    const mirrored = index ^ (symmetry & 1 ? 7 : 0) ^ (symmetry & 2 ? 56 : 0);
    return symmetry & 4 ? (mirrored >> 3) + 8 * (mirrored & 7) : mirrored;
  }),
);

/** The one of a position's eight mirror images that stands for them all. */
export interface CanonicalForm {
  /** Its position string. */
  text: string;
  /** Where one of its squares lies in the position that it was made from. */
  toOriginal: (square: Square) => Square;
  toCanonical: (square: Square) => Square;
}

export function canonicalForm(position: Position): CanonicalForm {
  const given = String(position);
  const images = SOURCES.map((sources) => sources.map((source) => given[source]).join(''));
  const least = images.reduce((one, other) => (other < one ? other : one));
  const sources = SOURCES[images.indexOf(least)];
  return {
    text: least + given.slice(64),
    toOriginal: (square) => SQUARES[sources[squareIndex(square)]],
    toCanonical: (square) => SQUARES[sources.indexOf(squareIndex(square))],
  };
}

export const SYMMETRY_COUNT = SOURCES.length;

/** A position turned or mirrored, and where each of its squares goes. Symmetry 0 leaves it is. */
export function applySymmetry(
  original: Position,
  symmetry: number,
): { position: Position; toImage: (square: Square) => Square } {
  const [given, sources] = [String(original), SOURCES[symmetry]];
  return {
    position: Position.parse(sources.map((source) => given[source]).join('') + given.slice(64)),
    toImage: (square) => SQUARES[sources.indexOf(squareIndex(square))],
  };
}
