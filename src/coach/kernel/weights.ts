// The weights file is the head's weights as they are, and then the rows, packed by an adaptive binary range coder.
// A row is its precision, and unless that is 0, its weights in whole steps. scripts/train/pack.mjs writes the file.
import { PACKED_WEIGHTS_ADDRESS, WEIGHT_ROWS_ADDRESS } from './layout';
import { HEAD_SIZE, LAYER_WIDTH, WEIGHT_ROW_COUNT } from './network';
import {
  adaptProbability,
  EVEN_PROBABILITY,
  PROBABILITY_BITS,
  probabilityOf,
  resetProbabilities,
} from './probabilities';

/** A row of this precision has steps of 1, and each precision below it doubles them. Rarely used rows are coarse. */
export const MAX_PRECISION = 4;
const PRECISIONS = MAX_PRECISION + 1;

export function quantizationStep(precision: i32): i32 {
  return 1 << (MAX_PRECISION - precision);
}

/** The context of a row's precision: that of the row before it and the third before, which differ by one square. */
export function precisionContext(previous: i32, third: i32): i32 {
  return previous * PRECISIONS + third;
}

export function weightContext(precision: i32, unit: i32): i32 {
  return PRECISIONS * PRECISIONS + (precision - 1) * LAYER_WIDTH + unit;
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

/** Unpacks the rows of the file at PACKED_WEIGHTS_ADDRESS to WEIGHT_ROWS_ADDRESS. An empty file gives weights of zero. */
export function unpackWeights(): void {
  resetProbabilities();
  cursor = PACKED_WEIGHTS_ADDRESS + HEAD_SIZE * 2 + 4;
  code = bswap(load<u32>(cursor - 4));
  range = u32.MAX_VALUE;
  // The precisions of the last rows, a byte each.
  let recent = 0;
  for (let row = 0; row < WEIGHT_ROW_COUNT; row++) {
    const precision = readSize(precisionContext(recent & 255, (recent >> 16) & 255));
    recent = (recent << 8) | precision;
    for (let unit = 0; precision && unit < LAYER_WIDTH; unit++) {
      const size = readSize(weightContext(precision, unit));
      store<i8>(
        row * LAYER_WIDTH + unit,
        (size && readBit(EVEN_PROBABILITY) ? -size : size) * quantizationStep(precision),
        WEIGHT_ROWS_ADDRESS,
      );
    }
  }
}
