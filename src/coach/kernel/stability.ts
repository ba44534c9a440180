// Pieces that no move can ever flip. They bound the final score, which settles a lopsided ending without a search.
import { Bits, FILE_A, FILE_H } from './bits';

const SIDES: u64 = FILE_A | FILE_H;
const ENDS: u64 = 0xff000000000000ff;

class Lines {
  /** The squares that have one of `empty` on their diagonal. A `step` up the board must not land on `wrapped`. */
  @inline static openDiagonals(empty: u64, step: u64, wrapped: u64): u64 {
    const one = ~wrapped;
    const two = one & (one << step);
    const four = two & (two << (2 * step));
    let open = empty | (one & (empty << step)) | ((one & empty) >> step);
    open |= (two & (open << (2 * step))) | ((two & open) >> (2 * step));
    return open | (four & (open << (4 * step))) | ((four & open) >> (4 * step));
  }

  @inline static fullRows(taken: u64): u64 {
    let full = taken & (taken >> 4);
    full &= full >> 2;
    return (full & (full >> 1) & FILE_A) * 255;
  }

  @inline static fullColumns(taken: u64): u64 {
    let full = taken & rotr<u64>(taken, 32);
    full &= rotr<u64>(full, 16);
    return full & rotr<u64>(full, 8);
  }

  /** What wraps round the board lands on the rim, where it makes no difference. */
  @inline static beside(set: u64, step: u64): u64 {
    return (set << step) | (set >> step);
  }
}

/** Most of the stable ones among `pieces`: each of their four lines is full, or has the rim or another of them next. */
export function stablePieces(pieces: u64, others: u64): u64 {
  const taken = pieces | others;
  const inRow = SIDES | Lines.fullRows(taken);
  const inColumn = ENDS | Lines.fullColumns(taken);
  const inRising = SIDES | ENDS | ~Lines.openDiagonals(~taken, 7, FILE_H);
  const inFalling = SIDES | ENDS | ~Lines.openDiagonals(~taken, 9, FILE_A);
  let stable = pieces & inRow & inColumn & inRising & inFalling;
  for (let before: u64 = 0; stable !== before;) {
    before = stable;
    const straight = (inRow | Lines.beside(stable, 1)) & (inColumn | Lines.beside(stable, 8));
    stable = pieces & straight & (inRising | Lines.beside(stable, 7)) & (inFalling | Lines.beside(stable, 9));
  }
  return stable;
}

export class Stability {
  /** A score that the mover cannot exceed. It is worked out only where it is likely to be `alpha` or less. */
  @inline static upperBound(own: u64, foe: u64, alpha: i32, empties: i32): i32 {
    // As a rule, a piece or more for each empty square can still be flipped.
    const mostStable = Bits.count(foe) - empties;
    return 64 - 2 * mostStable > alpha ? 64 : 64 - 2 * Bits.count(stablePieces(foe, own));
  }
}
