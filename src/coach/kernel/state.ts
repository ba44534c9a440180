// What one search shares between its nodes.
import { Bits } from './bits';

/** The host's clock, in milliseconds. */
declare function now(): f64;

const NODES_BETWEEN_CHECKS = 2048;

export class SearchState {
  static nodes: i32 = 0;
  static deadline: f64 = 0;
  /** If not 0, a search stops once it has visited this many nodes, and not by the clock. */
  static nodeLimit: i32 = 0;
  static nextCheck: i32 = 0;
  /** Once set, every node returns at once, and what it returns means nothing. */
  static isStopped: bool = false;
  /** The empty squares at the root, which is the one node with that many. */
  static rootEmpties: i32 = 0;
  /** The root's best move so far, or -1. */
  static move: i32 = -1;
  /** Whether a finished game's empty squares count for its winner. */
  static emptiesToWinner: bool = false;

  @inline static isOutOfTime(): bool {
    if (SearchState.nodes >= SearchState.nextCheck) {
      SearchState.nextCheck = SearchState.nodes + NODES_BETWEEN_CHECKS;
      SearchState.isStopped = SearchState.nodeLimit
        ? SearchState.nodes >= SearchState.nodeLimit
        : now() >= SearchState.deadline;
    }
    return SearchState.isStopped;
  }
}

/** The score of a finished game, in pieces. */
export function finalScore(own: u64, foe: u64): i32 {
  const lead = Bits.count(own) - Bits.count(foe);
  const empties = SearchState.emptiesToWinner ? Bits.count(~(own | foe)) : 0;
  return lead > 0 ? lead + empties : lead < 0 ? lead - empties : 0;
}
