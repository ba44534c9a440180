// The network's inputs for where each side can move: a byte for each of the two outer lines of each view.

/** Four groups (the mover's edge, the other side's, and their inner lines) of eight bytes, one for each view. */
export const MOVE_LINES = memory.data(32, 16);

/** Of two boards, the rows 1 and 8 and then 2 and 7, in the order of MOVE_LINES. The gaps are for the columns. */
const ROW_ORDER = memory.data<u8>([0, 7, 16, 16, 8, 15, 16, 16, 1, 6, 16, 16, 9, 14, 16, 16], 16);
/** The same for the columns a, h, b and g, each of which comes as a byte for one board and a byte for the other. */
const COLUMN_ORDER = memory.data<u8>([16, 16, 0, 2, 16, 16, 1, 3, 16, 16, 4, 6, 16, 16, 5, 7], 16);
const REVERSED_NIBBLES = memory.data<u8>([0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15], 16);

export class MoveLines {
  @inline static column(moves: v128, file: i32): u64 {
    return u64(i8x16.bitmask(i64x2.shl(moves, 7 - file)));
  }

  /** `moves` has the mover's moves in one lane, and the other side's in the other. */
  @inline static set(moves: v128): void {
    const edges = MoveLines.column(moves, 0) | (MoveLines.column(moves, 7) << 16);
    const inner = MoveLines.column(moves, 1) | (MoveLines.column(moves, 6) << 16);
    const forwards = v128.or(
      i8x16.swizzle(moves, v128.load(ROW_ORDER)),
      i8x16.swizzle(i64x2.splat(edges | (inner << 32)), v128.load(COLUMN_ORDER)),
    );
    const nibbles = v128.load(REVERSED_NIBBLES);
    const high = i8x16.shr_u(forwards, 4);
    const low = v128.xor(forwards, i16x8.shl(high, 4));
    const backwards = v128.or(i16x8.shl(i8x16.swizzle(nibbles, low), 4), i8x16.swizzle(nibbles, high));
    v128.store(MOVE_LINES, i8x16.shuffle(forwards, backwards, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    v128.store(
      MOVE_LINES + 16,
      i8x16.shuffle(forwards, backwards, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
    );
  }
}
