// In your own server, this import is 'reversi-elements/engine'.
import { chooseMove, Position, type Square } from '../../../src/engine/index.js';

export const PRIZES = {
  easy: { win: 1, draw: 0 },
  medium: { win: 2, draw: 1 },
  hard: { win: 6, draw: 3 },
};

export interface CheckedResult {
  roundId: string;
  roundSeed: number;
  mode: keyof typeof PRIZES;
  /** The person's pieces, then the computer's. */
  score: [number, number];
}

const isPaidMode = (mode: unknown): mode is keyof typeof PRIZES => Object.keys(PRIZES).includes(mode as string);

/** Replays what `reversi-end` told the browser. Throws a RangeError unless the computer really made its moves. */
export function checkResult({ roundId, roundSeed, mode, human, transcript }: Record<string, unknown>): CheckedResult {
  const hasSide = human === 'black' || human === 'white';
  if (typeof roundId !== 'string' || typeof roundSeed !== 'number' || typeof transcript !== 'string') {
    throw new RangeError('That is not the detail of reversi-end.');
  }
  if (!hasSide || !isPaidMode(mode)) throw new RangeError('Only rounds against Easy, Medium and Hard are checked.');

  let position = Position.start;
  for (const square of transcript.match(/..?/gs) ?? []) {
    if (position.turn !== human && square !== chooseMove(position, mode, roundSeed)) {
      throw new RangeError('The computer would have played another move.');
    }
    position = position.play(square as Square);
  }
  if (position.turn) throw new RangeError('The round is not over.');
  const count = position.count();
  return { roundId, roundSeed, mode, score: [count[human], count[human === 'black' ? 'white' : 'black']] };
}
