import { bitsOutParameter, countBits, findMoves } from './bitboard.js';

/** Estimates an unfinished game for the side to move: a whole number, and the opposite for the other side. */
export type EvaluationFunction = (ownLow: number, ownHigh: number, foeLow: number, foeHigh: number) => number;

export const CORNER_MASK_LOW = 0x81;
export const CORNER_MASK_HIGH = 0x81 << 24;
const CORNERS = CORNER_MASK_LOW | CORNER_MASK_HIGH;

const NOT_COLUMN_A = ~0x01010101;
const NOT_COLUMN_H = 0x7f7f7f7f;

/** The squares to the left and right of a half's squares. */
const beside = (half: number): number => ((half << 1) & NOT_COLUMN_A) | ((half >>> 1) & NOT_COLUMN_H);

/** Rows 1, 2, 7 and 8 in one word: all that lies round the corners. */
const outerRows = (low: number, high: number): number => (low & 0xffff) | (high & ~0xffff);

/** How many more squares of a word the mover holds than the opponent, in a single count. */
const lead = (own: number, foe: number, squares: number): number => countBits(own & squares, ~(foe & squares)) - 32;

function mobility(ownLow: number, ownHigh: number, foeLow: number, foeHigh: number): number {
  findMoves(ownLow, ownHigh, foeLow, foeHigh);
  return countBits(bitsOutParameter[0], bitsOutParameter[1]);
}

/** One side's edge pieces that are joined to its corners, and so can never turn. */
function anchored(ownLow: number, ownHigh: number): number {
  const edgeLow = ownLow & 0x818181ff;
  const edgeHigh = ownHigh & 0xff818181;
  let low = ownLow & CORNER_MASK_LOW;
  let high = ownHigh & CORNER_MASK_HIGH;
  if (!(low | high)) return 0;
  for (;;) {
    const nextLow = edgeLow & (low | beside(low) | (low << 8) | (low >>> 8) | (high << 24));
    const nextHigh = edgeHigh & (high | beside(high) | (high << 8) | (high >>> 8) | (low >>> 24));
    if (nextLow === low && nextHigh === high) return countBits(low, high);
    low = nextLow;
    high = nextHigh;
  }
}

/** Medium's: pieces alone, a corner being worth nine. */
export const evaluateByPieces: EvaluationFunction = (ownLow, ownHigh, foeLow, foeHigh) =>
  countBits(ownLow, ownHigh) -
  countBits(foeLow, foeHigh) +
  8 * lead(outerRows(ownLow, ownHigh), outerRows(foeLow, foeHigh), CORNERS);

/** Thoughtful's: mobility, corners, and the squares beside an empty corner, of which the diagonal one is worst. */
export const evaluateByMobility: EvaluationFunction = (ownLow, ownHigh, foeLow, foeHigh) => {
  const own = outerRows(ownLow, ownHigh);
  const foe = outerRows(foeLow, foeHigh);
  const open = CORNERS & ~(own | foe);
  const inward = (open << 8) | (open >>> 8);
  return (
    10 * (mobility(ownLow, ownHigh, foeLow, foeHigh) - mobility(foeLow, foeHigh, ownLow, ownHigh)) +
    80 * lead(own, foe, CORNERS) -
    50 * lead(own, foe, beside(inward)) -
    15 * lead(own, foe, inward | beside(open))
  );
};

/** Hard's: Thoughtful's, with stable edges, and the frontier pieces that give the opponent moves later. */
export const evaluateByStructure: EvaluationFunction = (ownLow, ownHigh, foeLow, foeHigh) => {
  const emptyLow = ~(ownLow | foeLow);
  const emptyHigh = ~(ownHigh | foeHigh);
  const wideLow = emptyLow | beside(emptyLow);
  const wideHigh = emptyHigh | beside(emptyHigh);
  const frontierLow = wideLow | (wideLow << 8) | (wideLow >>> 8) | (wideHigh << 24);
  const frontierHigh = wideHigh | (wideHigh << 8) | (wideHigh >>> 8) | (wideLow >>> 24);
  return (
    evaluateByMobility(ownLow, ownHigh, foeLow, foeHigh) +
    15 * (anchored(ownLow, ownHigh) - anchored(foeLow, foeHigh)) -
    7 * (lead(ownLow, foeLow, frontierLow) + lead(ownHigh, foeHigh, frontierHigh))
  );
};
