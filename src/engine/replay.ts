import { otherSide, parseTranscript, type Side, type Square } from './notation.js';
import { Position } from './position.js';

/** One placement, and what came of it. */
export interface PlayedMove {
  side: Side;
  square: Square;
  flipped: Square[];
  before: Position;
  after: Position;
  /** The side that then had to pass. Nobody passes at the end of a game. */
  passed: Side | null;
}

/** Plays moves from any position. Throws on an illegal move. */
export function playMoves(start: Position, moves: readonly Square[]): PlayedMove[] {
  let after = start;
  return moves.map((square) => {
    const before = after;
    after = before.play(square);
    const side = before.turn === 'white' ? 'white' : 'black';
    const passed = after.turn === side ? otherSide(side) : null;
    return { side, square, flipped: before.flips(square), before, after, passed };
  });
}

// Every saved round is replayed whenever the save is read, and all but one are as they were.
const recent = new Map<string, readonly PlayedMove[]>();
const RECENT_LIMIT = 32;

/** Plays a transcript from a position string, or else from the usual start. Throws on an illegal move. */
export function replayTranscript(transcript: string, start?: string): readonly PlayedMove[] {
  const key = `${start ?? ''}:${transcript}`;
  let steps = recent.get(key);
  if (!steps) {
    steps = playMoves(start === undefined ? Position.start : Position.parse(start), parseTranscript(transcript));
    if (recent.size >= RECENT_LIMIT) recent.clear();
    recent.set(key, steps);
  }
  return steps;
}

export const transcriptOf = (steps: readonly PlayedMove[]): string => steps.map(({ square }) => square).join('');
