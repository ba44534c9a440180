// Finds legal moves, by shifting the mover's pieces over runs of the other side's.
import { Bits, INNER_FILES } from './bits';

/** Byte orders for a swizzle. They are in memory because V8 rebuilds a constant vector at every use. */
const UPRIGHT_AND_MIRRORED = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0], 16);
const REVERSED = memory.data<u8>([15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0], 16);
const INNER_FILES_TWICE = memory.data<u64>([INNER_FILES, INNER_FILES], 16);

/** The squares just past a run of `foe` that starts beside `own`. A vector holds two boards. */
class Reach {
  @inline static up(own: v128, foe: v128, step: i32): v128 {
    const pairs = v128.and(foe, i64x2.shl(foe, step));
    let run = v128.and(foe, i64x2.shl(own, step));
    run = v128.or(run, v128.and(foe, i64x2.shl(run, step)));
    run = v128.or(run, v128.and(pairs, i64x2.shl(run, step * 2)));
    run = v128.or(run, v128.and(pairs, i64x2.shl(run, step * 2)));
    return i64x2.shl(run, step);
  }

  @inline static upAndDown(own: v128, foe: v128, step: i32): v128 {
    const pairs = i64x2.shr_u(v128.and(foe, i64x2.shl(foe, step)), step);
    let run = v128.and(foe, i64x2.shr_u(own, step));
    run = v128.or(run, v128.and(foe, i64x2.shr_u(run, step)));
    run = v128.or(run, v128.and(pairs, i64x2.shr_u(run, step * 2)));
    run = v128.or(run, v128.and(pairs, i64x2.shr_u(run, step * 2)));
    return v128.or(Reach.up(own, foe, step), i64x2.shr_u(run, step));
  }

  /** It may also give squares of `foe`. */
  @inline static alongRows(own: u64, foe: u64): u64 {
    const pairs = foe & (foe >> 1);
    let run = foe & (own >> 1);
    run |= foe & (run >> 1);
    run |= pairs & (run >> 2);
    run |= pairs & (run >> 2);
    // Towards file h, the carry of an addition crosses a whole run.
    return (run >> 1) | (foe + (foe & (own << 1)));
  }
}

export class Moves {
  /** `movesOf` without the call, for the hottest code. */
  @inline static of(own: u64, foe: u64): u64 {
    // The second lane has the board upside down, so that one shift goes both up and down it.
    const owns = i8x16.swizzle(i64x2.splat(own), v128.load(UPRIGHT_AND_MIRRORED));
    const foes = i8x16.swizzle(i64x2.splat(foe), v128.load(UPRIGHT_AND_MIRRORED));
    const inner = v128.and(foes, v128.load(INNER_FILES_TWICE));
    const diagonal = v128.or(Reach.up(owns, inner, 7), Reach.up(owns, inner, 9));
    const lanes = v128.or(diagonal, Reach.up(owns, foes, 8));
    const acrossRows = i64x2.extract_lane(v128.or(lanes, i8x16.swizzle(lanes, v128.load(REVERSED))), 0);
    return (acrossRows | Reach.alongRows(own, foe & INNER_FILES)) & ~(own | foe);
  }

  /** The mover's moves in one lane, and the other side's in the other. */
  @inline static ofBoth(own: u64, foe: u64): v128 {
    const owns = i64x2(own, foe);
    const foes = i64x2(foe, own);
    const inner = v128.and(foes, v128.load(INNER_FILES_TWICE));
    const straight = v128.or(Reach.upAndDown(owns, inner, 1), Reach.upAndDown(owns, foes, 8));
    const diagonal = v128.or(Reach.upAndDown(owns, inner, 7), Reach.upAndDown(owns, inner, 9));
    return v128.andnot(v128.or(straight, diagonal), v128.or(owns, foes));
  }
}

export function movesOf(own: u64, foe: u64): u64 {
  return Moves.of(own, foe);
}

export function moveCount(own: u64, foe: u64): i32 {
  return Bits.count(movesOf(own, foe));
}
