// The large tables' fixed places in memory. Nothing is allocated, and memory never grows.

const MEGABYTE: usize = 1 << 20;

/** Where the caller puts the weights file. Small tables lie below. */
export const PACKED_WEIGHTS_ADDRESS: usize = MEGABYTE / 4;
/** The network's first layer: 16 weights (i8) for each input. */
export const WEIGHT_ROWS_ADDRESS: usize = MEGABYTE;
/** Evaluations already made. It is small enough to stay in the processor's cache. */
export const EVALUATION_CACHE_ADDRESS: usize = (13 * MEGABYTE) / 4;
export const EVALUATION_CACHE_BYTES: usize = MEGABYTE / 16;
/** Nodes close to the leaves have a table of their own, small enough to stay in the processor's cache. */
export const SHALLOW_TABLE_ADDRESS: usize = (7 * MEGABYTE) / 2;
export const SHALLOW_TABLE_BYTES: usize = MEGABYTE / 4;
export const DEEP_TABLE_ADDRESS: usize = 4 * MEGABYTE;
export const DEEP_TABLE_BYTES: usize = 32 * MEGABYTE;
/** The build reads this, to give the kernel its memory. */
export const MEMORY_BYTES: usize = DEEP_TABLE_ADDRESS + DEEP_TABLE_BYTES;
