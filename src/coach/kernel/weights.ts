// The weights file is the head's weights as they are, and then the rows, packed by an adaptive binary range coder.
// A row is its precision, and unless that is 0, its weights in whole steps. scripts/train/pack.mjs writes the file.
import { adaptProbability, EVEN, PROBABILITY_BITS, probabilityOf, resetProbabilities } from './probabilities';
import { PACKED, ROWS } from './layout';
import { HEAD_SIZE, ROW_COUNT, WIDTH } from './network';

/** A row of this precision has steps of 1, and each precision below it doubles them. Rarely used rows are coarse. */
export const MAX_PRECISION = 4;
const PRECISIONS = MAX_PRECISION + 1;

export function stepOf(precision: i32): i32 {
  return 1 << (MAX_PRECISION - precision);
}

/** The context of a row's precision: that of the row before it and the third before, which differ by one square. */
export function precisionContext(previous: i32, third: i32): i32 {
  return previous * PRECISIONS + third;
}

export function weightContext(precision: i32, unit: i32): i32 {
  return PRECISIONS * PRECISIONS + (precision - 1) * WIDTH + unit;
}

let cursor: usize = 0;
let range: u32 = 0;
let code: u32 = 0;

function readBit(probability: u32): bool {
  const bound = (range >> PROBABILITY_BITS) * probability;
  const bit = code >= bound;
  code -= bit ? bound : 0;
  range = bit ? range - bound : bound;
  for (; range < 1 << 24; range <<= 8) code = (code << 8) | load<u8>(cursor++);
  return bit;
}

/** Reads a number written in unary. */
function readSize(context: i32): i32 {
  let size = 0;
  for (; ; size++) {
    const goesOn = readBit(probabilityOf(context, size));
    adaptProbability(context, size, goesOn);
    if (!goesOn) break;
  }
  return size;
}

/** Unpacks the rows of the file at PACKED to ROWS. An empty file gives weights of zero. */
export function unpackWeights(): void {
  resetProbabilities();
  cursor = PACKED + HEAD_SIZE * 2 + 4;
  code = bswap(load<u32>(cursor - 4));
  range = u32.MAX_VALUE;
  // The precisions of the last rows, a byte each.
  let recent = 0;
  for (let row = 0; row < ROW_COUNT; row++) {
    const precision = readSize(precisionContext(recent & 255, (recent >> 16) & 255));
    recent = (recent << 8) | precision;
    for (let unit = 0; precision && unit < WIDTH; unit++) {
      const size = readSize(weightContext(precision, unit));
      store<i8>(row * WIDTH + unit, (size && readBit(EVEN) ? -size : size) * stepOf(precision), ROWS);
    }
  }
}
