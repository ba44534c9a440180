import { findMoves, found, size } from './bitboard.js';

/** Estimates an unfinished game for the side to move: a whole number, and the opposite for the other side. */
export type Evaluation = (ownLow: number, ownHigh: number, foeLow: number, foeHigh: number) => number;

export const CORNERS_LOW = 0x81;
export const CORNERS_HIGH = 0x81 << 24;

const NOT_COLUMN_A = ~0x01010101;
const NOT_COLUMN_H = 0x7f7f7f7f;

/** The squares to the left and right of a half's squares. */
const beside = (half: number): number => ((half << 1) & NOT_COLUMN_A) | ((half >>> 1) & NOT_COLUMN_H);

/** How many more squares of a set the mover holds than the opponent. */
const lead = (ownLow: number, ownHigh: number, foeLow: number, foeHigh: number, low: number, high: number): number =>
  size(ownLow & low, ownHigh & high) - size(foeLow & low, foeHigh & high);

function mobility(ownLow: number, ownHigh: number, foeLow: number, foeHigh: number): number {
  findMoves(ownLow, ownHigh, foeLow, foeHigh);
  return size(found[0], found[1]);
}

/** One side's edge pieces that are joined to its corners, and so can never turn. */
function anchored(ownLow: number, ownHigh: number): number {
  const edgeLow = ownLow & 0x818181ff;
  const edgeHigh = ownHigh & 0xff818181;
  let low = ownLow & CORNERS_LOW;
  let high = ownHigh & CORNERS_HIGH;
  if (!(low | high)) return 0;
  for (;;) {
    const nextLow = edgeLow & (low | beside(low) | (low << 8) | (low >>> 8) | (high << 24));
    const nextHigh = edgeHigh & (high | beside(high) | (high << 8) | (high >>> 8) | (low >>> 24));
    if (nextLow === low && nextHigh === high) return size(low, high);
    low = nextLow;
    high = nextHigh;
  }
}

/** Medium's: pieces alone, a corner being worth nine. */
export const byPieces: Evaluation = (ownLow, ownHigh, foeLow, foeHigh) =>
  lead(ownLow, ownHigh, foeLow, foeHigh, -1, -1) +
  8 * lead(ownLow, ownHigh, foeLow, foeHigh, CORNERS_LOW, CORNERS_HIGH);

/** Thoughtful's: mobility, corners, and the squares beside an empty corner, of which the diagonal one is worst. */
export const byMobility: Evaluation = (ownLow, ownHigh, foeLow, foeHigh) => {
  const openLow = CORNERS_LOW & ~(ownLow | foeLow);
  const openHigh = CORNERS_HIGH & ~(ownHigh | foeHigh);
  const rowLow = beside(openLow);
  const rowHigh = beside(openHigh);
  return (
    10 * (mobility(ownLow, ownHigh, foeLow, foeHigh) - mobility(foeLow, foeHigh, ownLow, ownHigh)) +
    80 * lead(ownLow, ownHigh, foeLow, foeHigh, CORNERS_LOW, CORNERS_HIGH) -
    50 * lead(ownLow, ownHigh, foeLow, foeHigh, rowLow << 8, rowHigh >>> 8) -
    15 * lead(ownLow, ownHigh, foeLow, foeHigh, rowLow | (openLow << 8), rowHigh | (openHigh >>> 8))
  );
};

/** Hard's: Thoughtful's, with stable edges, and the frontier pieces that give the opponent moves later. */
export const byStructure: Evaluation = (ownLow, ownHigh, foeLow, foeHigh) => {
  const emptyLow = ~(ownLow | foeLow);
  const emptyHigh = ~(ownHigh | foeHigh);
  const wideLow = emptyLow | beside(emptyLow);
  const wideHigh = emptyHigh | beside(emptyHigh);
  const frontierLow = wideLow | (wideLow << 8) | (wideLow >>> 8) | (wideHigh << 24);
  const frontierHigh = wideHigh | (wideHigh << 8) | (wideHigh >>> 8) | (wideLow >>> 24);
  return (
    byMobility(ownLow, ownHigh, foeLow, foeHigh) +
    15 * (anchored(ownLow, ownHigh) - anchored(foeLow, foeHigh)) -
    7 * lead(ownLow, ownHigh, foeLow, foeHigh, frontierLow, frontierHigh)
  );
};
