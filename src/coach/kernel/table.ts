// The transposition table. An entry is 16 bytes, and four share a bucket of one cache line.
import { Bits } from './bits';
import { INFINITE_SCORE } from './evaluation';
import { DEEP_TABLE_ADDRESS, DEEP_TABLE_BYTES, SHALLOW_TABLE_ADDRESS, SHALLOW_TABLE_BYTES } from './layout';
import { SearchState } from './state';

export const NO_MOVE = 64;

@unmanaged
export class TranspositionEntry {
  key!: u64;
  lower!: i16;
  upper!: i16;
  /** How far the bounds can be trusted: a depth, or above 64 for a search to the end. */
  level!: u8;
  move!: u8;
  /** Roughly the logarithm of what the entry cost, counted from the generation's start, so that old entries give way. */
  priority!: u16;
}

/** The generation of a search in an emptied table, high enough that no entry's priority is below zero. */
const FIRST_GENERATION = 8;

/** Endings with up to this many empty squares keep to the table's first megabyte, which stays in the processor's cache. */
const SHORT_ENDING = 13;
/** The bits of a key that choose among the megabytes. */
const MEGABYTE_BITS: u64 = 0xf800000000000000;

let generation = 0;
let isLasting = true;
let farMask = DEEP_TABLE_BYTES - 64;

/** Has searches use only the first `bytes` of the table, a power of two, emptied. Earlier searches then have no effect. */
export function useEmptyTable(bytes: usize): void {
  const used = min(bytes, DEEP_TABLE_BYTES);
  memory.fill(SHALLOW_TABLE_ADDRESS, 0, SHALLOW_TABLE_BYTES);
  memory.fill(DEEP_TABLE_ADDRESS, 0, used);
  farMask = used - 64;
  isLasting = false;
}

export function useLastingTable(): void {
  farMask = DEEP_TABLE_BYTES - 64;
  isLasting = true;
}

/** Makes what is in the table the first to be replaced, though it can still be found. */
export function ageTable(): void {
  if (!isLasting) return;
  generation += 8;
  if (generation < 60_000) return;
  generation = 0;
  memory.fill(SHALLOW_TABLE_ADDRESS, 0, DEEP_TABLE_ADDRESS + DEEP_TABLE_BYTES - SHALLOW_TABLE_ADDRESS);
}

export class TranspositionTable {
  @inline static keyOf(own: u64, foe: u64): u64 {
    return Bits.hash(own, foe, u64(SearchState.emptiesToWinner));
  }

  /** The key for a search to the end. */
  @inline static keyOfEnding(own: u64, foe: u64, empties: i32): u64 {
    const key = TranspositionTable.keyOf(own, foe);
    return empties <= SHORT_ENDING ? key & ~MEGABYTE_BITS : key;
  }

  @inline static far(key: u64): usize {
    return DEEP_TABLE_ADDRESS + (usize(key >> 39) & farMask);
  }

  /** The entry with this key, or else any in its bucket. It does not branch, so several can be fetched at once. */
  @inline static find(key: u64): TranspositionEntry {
    const bucket = TranspositionTable.far(key);
    const second = usize(load<u64>(bucket, 16) === key);
    const third = usize(load<u64>(bucket, 32) === key);
    const fourth = usize(load<u64>(bucket, 48) === key);
    return changetype<TranspositionEntry>(bucket + 16 * (second + 2 * third + 3 * fourth));
  }

  /** The one slot for this key, whoever holds it. */
  @inline static near(key: u64): TranspositionEntry {
    return changetype<TranspositionEntry>(SHALLOW_TABLE_ADDRESS + (usize(key >> 46) & (SHALLOW_TABLE_BYTES - 16)));
  }
}

/** The entry with this key, or else the one in its bucket that is least worth keeping. */
export function findTableSlot(key: u64): TranspositionEntry {
  const bucket = TranspositionTable.far(key);
  let least = changetype<TranspositionEntry>(bucket);
  for (let at = bucket; at < bucket + 64; at += 16) {
    const entry = changetype<TranspositionEntry>(at);
    if (entry.key === key) return entry;
    least = entry.priority < least.priority ? entry : least;
  }
  return least;
}

/** Keeps the outcome of a search with the window `alpha` to `beta`, unless a better one is known. */
export function storeEntry(key: u64, level: i32, cost: i32, alpha: i32, beta: i32, score: i32, move: i32): void {
  const entry = findTableSlot(key);
  const isKnown = entry.key === key;
  if (isKnown && i32(entry.level) > level) return;
  if (!isKnown || i32(entry.level) < level || score < entry.lower || score > entry.upper) {
    entry.lower = i16(-INFINITE_SCORE);
    entry.upper = i16(INFINITE_SCORE);
  }
  if (score > alpha) entry.lower = i16(score);
  if (score < beta) entry.upper = i16(score);
  if (score > alpha || !isKnown) entry.move = u8(move);
  entry.key = key;
  entry.level = u8(level);
  entry.priority = u16((isLasting ? generation : FIRST_GENERATION) + cost);
}
