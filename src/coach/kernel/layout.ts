// The large tables' fixed places in memory. Nothing is allocated, and memory never grows.

const MEGABYTE: usize = 1 << 20;

/** Where the caller puts the packed weights. Small tables lie below. */
export const PACKED: usize = MEGABYTE / 4;
/** For each weight, the first of the weights that mirror each other: i32. */
export const TWINS: usize = MEGABYTE;
/** For each weight, its terms: three i16 and a gap. */
export const TERMS: usize = 2 * MEGABYTE;
/** For each phase, each weight: i16. */
export const WEIGHTS: usize = 4 * MEGABYTE;
/** Nodes close to the leaves have a table of their own, small enough to stay in the processor's cache. */
export const NEAR_TABLE: usize = 10 * MEGABYTE;
export const NEAR_TABLE_BYTES: usize = MEGABYTE / 4;
export const FAR_TABLE: usize = 11 * MEGABYTE;
export const FAR_TABLE_BYTES: usize = 32 * MEGABYTE;
/** The build reads this, to give the kernel its memory. */
export const MEMORY_BYTES: usize = FAR_TABLE + FAR_TABLE_BYTES;
