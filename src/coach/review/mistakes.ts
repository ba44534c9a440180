import { opponent, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Judgement, Move, Study } from './study.js';

/** What the rules show to be wrong with a move, beside the best one. */
export type Reason =
  | { kind: 'MissedCorner' }
  | { kind: 'GaveCorner' | 'BesideCorner'; corner: Square }
  | { kind: 'FewMoves' | 'NoMoves'; reply: Square; count: number }
  | { kind: 'GaveMoves'; count: number; fewer: number };

/** A change of outcome. Only `Lead` rests on estimates. */
export type Slip = 'WinToLoss' | 'WinToDraw' | 'DrawToLoss' | 'Lead';

const CORNERS: Square[] = ['a1', 'h1', 'a8', 'h8'];
/** The pieces that a move must cost to be called a mistake, unless it changes the outcome. */
const MISTAKE = 4;
/** An estimate below this many pieces is too slight to be called a lead that was lost. */
const LEAD = 2;
const FEW_MOVES = 2;
const MANY_MORE_MOVES = 3;
const TURNING_POINTS = 3;
const LEAST_SWING = 0.1;

const movesOf = (side: Side, position: Position): Square[] => (position.turn === side ? position.legalMoves() : []);

const touches = (a: Square, b: Square): boolean =>
  a !== b && [0, 1].every((axis) => Math.abs(a.charCodeAt(axis) - b.charCodeAt(axis)) < 2);

export function slipOf({ bestScore, score, exact }: Judgement): Slip | undefined {
  if (!exact) return bestScore >= LEAD && score <= -LEAD ? 'Lead' : undefined;
  if (Math.sign(bestScore) === Math.sign(score)) return undefined;
  return !bestScore ? 'DrawToLoss' : score ? 'WinToLoss' : 'WinToDraw';
}

export const isMistake = (judgement: Judgement): boolean =>
  judgement.bestScore - judgement.score >= MISTAKE || !!slipOf(judgement);

export function reasonFor({ side, square, before, after }: Move, { best, reply }: Judgement): Reason | undefined {
  if (CORNERS.includes(best) && !CORNERS.includes(square)) return { kind: 'MissedCorner' };

  const replies = movesOf(opponent(side), after);
  const repliesToBest = movesOf(opponent(side), before.play(best));
  const given = CORNERS.find(
    (corner) => corner !== best && replies.includes(corner) && !repliesToBest.includes(corner),
  );
  if (given) return { kind: 'GaveCorner', corner: given };

  if (reply && replies.includes(reply)) {
    const next = after.play(reply);
    const count = movesOf(side, next).length;
    // Near the end, moves run out whatever is played.
    const isSqueezed = next.turn && count <= FEW_MOVES && before.legalMoves().length >= count + MANY_MORE_MOVES;
    if (isSqueezed) return { kind: count ? 'FewMoves' : 'NoMoves', reply, count };
  }

  const cornerBeside = (move: Square): Square | undefined =>
    CORNERS.find((corner) => !before.at(corner) && touches(corner, move));
  const corner = cornerBeside(square);
  if (corner && !cornerBeside(best)) return { kind: 'BesideCorner', corner };

  const [count, fewer] = [replies.length, repliesToBest.length];
  return count >= fewer + MANY_MORE_MOVES ? { kind: 'GaveMoves', count, fewer } : undefined;
}

/** How much a move changed the outlook: pieces matter most in a close game, but still count in a rout. */
function swingOf(judgement: Judgement): number {
  const outlook = (score: number): number =>
    Math.tanh(score / 16) + score / 128 + (judgement.exact ? Math.sign(score) / 2 : 0);
  return outlook(judgement.bestScore) - outlook(judgement.score);
}

/** The numbers of the few moves that mattered most, in the order played: `human`'s, or else both sides'. */
export const turningPoints = (
  { moves, judgements }: Pick<Study, 'moves' | 'judgements'>,
  human: Side | null,
): number[] =>
  moves
    .map(({ side }, index) => {
      const judgement = judgements[index];
      const counts = judgement && isMistake(judgement) && side === (human ?? side);
      return { number: index + 1, swing: counts ? swingOf(judgement) : 0 };
    })
    .filter(({ swing }) => swing >= LEAST_SWING)
    .sort((a, b) => b.swing - a.swing)
    .slice(0, TURNING_POINTS)
    .map(({ number }) => number)
    .sort((a, b) => a - b);
