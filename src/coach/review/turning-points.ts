import type { Side } from '../../engine/notation.js';
import { isMistake, type Verdict } from './verdicts.js';

const TURNING_POINTS = 3;
const LEAST_SWING = 0.1;

/** How much a move changed the outlook: pieces matter most in a close game, but still count in a rout. */
function swingOf({ score, loss, exact }: Verdict): number {
  const outlook = (lead: number): number => Math.tanh(lead / 16) + lead / 128 + (exact ? Math.sign(lead) / 2 : 0);
  return outlook(score + loss) - outlook(score);
}

/** The numbers of the few moves that mattered most, in the order played: `learner`'s, or else both sides'. */
export const turningPoints = (moves: readonly (Verdict & { side: Side })[], learner: Side | null): number[] =>
  moves
    .map((move, index) => {
      const counts = isMistake(move) && move.side === (learner ?? move.side);
      return { number: index + 1, swing: counts ? swingOf(move) : 0 };
    })
    .filter(({ swing }) => swing >= LEAST_SWING)
    .sort((one, other) => other.swing - one.swing)
    .slice(0, TURNING_POINTS)
    .map(({ number }) => number)
    .sort((one, other) => one - other);
