import { opponent, parseTranscript, type Side, type Square } from './notation.js';
import { Position } from './position.js';

/** One placement, and what came of it. */
export interface Step {
  side: Side;
  square: Square;
  flipped: Square[];
  before: Position;
  after: Position;
  /** The side that then had to pass. Nobody passes at the end of a game. */
  passed: Side | null;
}

/** Plays moves from any position. Throws on an illegal move. */
export function playOut(start: Position, moves: readonly Square[]): Step[] {
  let after = start;
  return moves.map((square) => {
    const before = after;
    after = before.play(square);
    const side = before.turn === 'white' ? 'white' : 'black';
    const passed = after.turn === side ? opponent(side) : null;
    return { side, square, flipped: before.flips(square), before, after, passed };
  });
}

// Every saved round is replayed whenever the save is read, and all but one are as they were.
const recent = new Map<string, readonly Step[]>();
const RECENT_LIMIT = 32;

/** Plays a transcript from the start. Throws on an illegal move. */
export function replay(transcript: string): readonly Step[] {
  let steps = recent.get(transcript);
  if (!steps) {
    steps = playOut(Position.start, parseTranscript(transcript));
    if (recent.size >= RECENT_LIMIT) recent.clear();
    recent.set(transcript, steps);
  }
  return steps;
}
