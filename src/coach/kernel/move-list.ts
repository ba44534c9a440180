/** A move waiting to be searched. The lowest rank goes first. */
@unmanaged
export class Move {
  flips!: u64;
  square!: i32;
  rank!: i32;
}

export const MOVE_BYTES = 16;
const LIST_BYTES = 64 * MOVE_BYTES;
const LISTS = memory.data(65 * LIST_BYTES, 16);

export class MoveList {
  /** A node has fewer empty squares than any above it, so that number names its list. */
  @inline static at(empties: i32): usize {
    return LISTS + empties * LIST_BYTES;
  }

  /** Puts a move at `end`, and gives the new end. */
  @inline static add(end: usize, square: i32, flips: u64, rank: i32): usize {
    const move = changetype<Move>(end);
    move.flips = flips;
    move.square = square;
    move.rank = rank;
    return end + MOVE_BYTES;
  }

  /** Brings the best of the remaining moves to `next`. Most nodes need only one, so nothing is sorted ahead. */
  @inline static pick(next: usize, end: usize): Move {
    let best = next;
    let lowest = changetype<Move>(next).rank;
    for (let at = next + MOVE_BYTES; at < end; at += MOVE_BYTES) {
      const rank = changetype<Move>(at).rank;
      best = select<usize>(at, best, rank < lowest);
      lowest = min(lowest, rank);
    }
    const chosen = v128.load(best);
    v128.store(best, v128.load(next));
    v128.store(next, chosen);
    return changetype<Move>(next);
  }
}
