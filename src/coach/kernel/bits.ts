// Sets of squares as 64 bits. Bit 0 is a1, and bits run along the rows.

export const CORNERS: u64 = 0x8100000000000081;
export const FILE_A: u64 = 0x0101010101010101;
export const FILE_H: u64 = 0x8080808080808080;
export const INNER_FILES: u64 = 0x7e7e7e7e7e7e7e7e;

export class Bits {
  @inline static of(square: i32): u64 {
    return u64(1) << square;
  }

  @inline static count(set: u64): i32 {
    return i32(popcnt(set));
  }

  @inline static first(set: u64): i32 {
    return i32(ctz(set));
  }

  @inline static last(set: u64): i32 {
    return 63 - i32(clz(set));
  }

  /** A hash of a position. Its high bits are the best mixed. */
  @inline static hash(own: u64, foe: u64, salt: u64): u64 {
    let key = (own ^ (own >> 32)) * 0x9e3779b97f4a7c15 + salt;
    key = (key ^ (key >> 29)) * 0xbf58476d1ce4e5b9;
    key = (key ^ (key >> 32)) + foe;
    return (key ^ (key >> 31)) * 0x94d049bb133111eb;
  }

  /** Those of `set` that are `preferred`, or all of it if none is. */
  @inline static preferring(set: u64, preferred: u64): u64 {
    return select<u64>(set & preferred, set, (set & preferred) !== 0);
  }

  /** The squares that touch any of `set`. */
  @inline static touching(set: u64): u64 {
    const row = ((set & ~FILE_H) << 1) | ((set >> 1) & ~FILE_H);
    return row | ((row | set) << 8) | ((row | set) >> 8);
  }

  /** How many empty squares touch `pieces`, but for those along an edge from them. Moves may open there. */
  @inline static frontier(pieces: u64, others: u64): i32 {
    const inner = pieces & INNER_FILES;
    const row = (inner << 1) | (inner >> 1);
    const around = row | ((row | pieces) << 8) | ((row | pieces) >> 8);
    return Bits.count(around & ~(pieces | others));
  }
}
