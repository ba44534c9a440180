// The rules on 64-bit boards. Bit 0 is a1, and bits run along the rows.

export const CORNERS: u64 = 0x8100000000000081;
const INNER_FILES: u64 = 0x7e7e7e7e7e7e7e7e;
const FILE_A: u64 = 0x0101010101010101;
const TOP_BIT: u64 = 0x8000000000000000;

/** For each square, its eight rays: four towards h8, then their opposites. */
const RAYS = memory.data(64 * 8 * 8, 64);
const DIAGONALS = memory.data(64 * 2 * 8, 16);
const NEIGHBOURS = memory.data(64 * 8, 8);
/** By place in a full line and the mover's pieces on it: how many pieces a move there flips. */
const LINE_FLIPS = memory.data(8 * 256);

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

  @inline static neighbours(square: i32): u64 {
    return load<u64>(square << 3, NEIGHBOURS);
  }

  @inline static reach(own: u64, foe: u64, step: u64): u64 {
    const pairs = foe & (foe << step);
    let up = foe & (own << step);
    let down = foe & (own >> step);
    up |= foe & (up << step);
    down |= foe & (down >> step);
    up |= pairs & (up << (step * 2));
    down |= (pairs >> step) & (down >> (step * 2));
    up |= pairs & (up << (step * 2));
    down |= (pairs >> step) & (down >> (step * 2));
    return (up << step) | (down >> step);
  }

  /** `movesOf` without the call, for the hottest code. */
  @inline static moves(own: u64, foe: u64): u64 {
    const inner = foe & INNER_FILES;
    const reached =
      Bits.reach(own, inner, 1) | Bits.reach(own, inner, 7) | Bits.reach(own, foe, 8) | Bits.reach(own, inner, 9);
    return reached & ~(own | foe);
  }

  /** As `reach`, for two boards at once. */
  @inline static reachBoth(own: v128, foe: v128, step: i32): v128 {
    const pairsUp = v128.and(foe, i64x2.shl(foe, step));
    const pairsDown = i64x2.shr_u(pairsUp, step);
    let up = v128.and(foe, i64x2.shl(own, step));
    let down = v128.and(foe, i64x2.shr_u(own, step));
    up = v128.or(up, v128.and(foe, i64x2.shl(up, step)));
    down = v128.or(down, v128.and(foe, i64x2.shr_u(down, step)));
    up = v128.or(up, v128.and(pairsUp, i64x2.shl(up, step * 2)));
    down = v128.or(down, v128.and(pairsDown, i64x2.shr_u(down, step * 2)));
    up = v128.or(up, v128.and(pairsUp, i64x2.shl(up, step * 2)));
    down = v128.or(down, v128.and(pairsDown, i64x2.shr_u(down, step * 2)));
    return v128.or(i64x2.shl(up, step), i64x2.shr_u(down, step));
  }

  /** The mover's moves in one lane, and the other side's in the other. */
  @inline static movesOfBoth(own: u64, foe: u64): v128 {
    const owns = i64x2(own, foe);
    const foes = i64x2(foe, own);
    const inner = v128.and(foes, i64x2.splat(INNER_FILES));
    const straight = v128.or(Bits.reachBoth(owns, inner, 1), Bits.reachBoth(owns, foes, 8));
    const diagonal = v128.or(Bits.reachBoth(owns, inner, 7), Bits.reachBoth(owns, inner, 9));
    return v128.andnot(v128.or(straight, diagonal), v128.or(owns, foes));
  }

  @inline static flipsUp(ray: u64, own: u64, notFoe: u64): u64 {
    const stops = ray & notFoe;
    const anchor = stops & (0 - stops) & own;
    return (anchor - u64(anchor !== 0)) & ray;
  }

  @inline static flipsDown(ray: u64, own: u64, notFoe: u64): u64 {
    const anchor = (TOP_BIT >> clz(ray & notFoe)) & own & ray;
    return (0 - anchor - anchor) & ray;
  }

  /** `flipsOf` without the call, for the hottest code. */
  @inline static flips(square: i32, own: u64, foe: u64): u64 {
    const at = square << 6;
    const notFoe = ~foe;
    return (
      Bits.flipsUp(load<u64>(at, RAYS), own, notFoe) |
      Bits.flipsUp(load<u64>(at, RAYS + 8), own, notFoe) |
      Bits.flipsUp(load<u64>(at, RAYS + 16), own, notFoe) |
      Bits.flipsUp(load<u64>(at, RAYS + 24), own, notFoe) |
      Bits.flipsDown(load<u64>(at, RAYS + 32), own, notFoe) |
      Bits.flipsDown(load<u64>(at, RAYS + 40), own, notFoe) |
      Bits.flipsDown(load<u64>(at, RAYS + 48), own, notFoe) |
      Bits.flipsDown(load<u64>(at, RAYS + 56), own, notFoe)
    );
  }

  /** How many pieces a move on the last empty square flips. */
  @inline static lastFlips(square: i32, own: u64): i32 {
    const file = square & 7;
    const byFile = file << 8;
    const column = i32((((own >> file) & FILE_A) * 0x0102040810204080) >> 56);
    const falling = i32(((own & load<u64>(square << 4, DIAGONALS)) * FILE_A) >> 56);
    const rising = i32(((own & load<u64>(square << 4, DIAGONALS + 8)) * FILE_A) >> 56);
    return (
      i32(load<u8>(byFile + (i32(own >> (square & 56)) & 255), LINE_FLIPS)) +
      i32(load<u8>(((square & 56) << 5) + column, LINE_FLIPS)) +
      i32(load<u8>(byFile + falling, LINE_FLIPS)) +
      i32(load<u8>(byFile + rising, LINE_FLIPS))
    );
  }

  /** The squares that touch any of `set`, but for those along an edge from it. */
  @inline static around(set: u64): u64 {
    const inner = set & INNER_FILES;
    const row = (inner << 1) | (inner >> 1);
    return row | ((row | set) << 8) | ((row | set) >> 8);
  }
}

export function movesOf(own: u64, foe: u64): u64 {
  return Bits.moves(own, foe);
}

export function flipsOf(square: i32, own: u64, foe: u64): u64 {
  return Bits.flips(square, own, foe);
}

function rayFrom(square: i32, across: i32, down: i32): u64 {
  let ray: u64 = 0;
  for (let x = (square & 7) + across, y = (square >> 3) + down; !((x | y) & ~7); x += across, y += down) {
    ray |= Bits.of(y * 8 + x);
  }
  return ray;
}

function flipsAlong(line: i32, place: i32, step: i32): i32 {
  for (let at = place + step; !(at & ~7); at += step) if ((line >> at) & 1) return abs(at - place) - 1;
  return 0;
}

export function prepareBits(): void {
  for (let square = 0; square < 64; square++) {
    let neighbours: u64 = 0;
    for (let line = 0; line < 4; line++) {
      const across = line ? line - 2 : 1;
      const up = rayFrom(square, across, line ? 1 : 0);
      const down = rayFrom(square, -across, line ? -1 : 0);
      store<u64>(square * 64 + line * 8, up, RAYS);
      store<u64>(square * 64 + line * 8, down, RAYS + 32);
      if (line & 1) store<u64>(square * 16 + (line >> 1) * 8, up | down, DIAGONALS);
      neighbours |= (up & (0 - up)) | (down & (TOP_BIT >> clz(down)));
    }
    store<u64>(square * 8, neighbours, NEIGHBOURS);
  }
  for (let entry = 0; entry < 8 * 256; entry++) {
    store<u8>(entry, flipsAlong(entry & 255, entry >> 8, 1) + flipsAlong(entry & 255, entry >> 8, -1), LINE_FLIPS);
  }
}

export function moveCount(own: u64, foe: u64): i32 {
  return Bits.count(movesOf(own, foe));
}
