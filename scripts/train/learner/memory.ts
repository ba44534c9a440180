// The learner's tables (f32). The kernel's modules keep theirs in the first megabyte.
import { HEAD_SIZE, LAYER_WIDTH, WEIGHT_ROW_COUNT } from '../../../src/coach/kernel/network';

export const ROW_BYTES = LAYER_WIDTH * 4;
const HEAD_BYTES = HEAD_SIZE * 4;

/** All the weights, which are what a checkpoint holds: the rows, and then the head. */
export const WEIGHT_ROWS_ADDRESS: usize = 1 << 20;
export const HEAD: usize = WEIGHT_ROWS_ADDRESS + WEIGHT_ROW_COUNT * ROW_BYTES;
/** For each weight of the head: its gradient in this batch, and Adam's running means of that and of its square. */
export const GRADIENTS: usize = HEAD + HEAD_BYTES;
export const MEANS: usize = GRADIENTS + HEAD_BYTES;
export const MEAN_SQUARES: usize = MEANS + HEAD_BYTES;
/** For each row: how often a position uses it, and its factor on the learning rate. */
export const FREQUENCIES: usize = MEAN_SQUARES + HEAD_BYTES;
export const ROW_RATES: usize = FREQUENCIES + WEIGHT_ROW_COUNT * 4;
/** The samples fill the rest of memory, which the caller grows. */
export const SAMPLES: usize = ROW_RATES + WEIGHT_ROW_COUNT * 4;
