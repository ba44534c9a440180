// What a review picks out of a game: a few mistakes to learn from, and one idea to take away.
import type { Side } from '../../engine/notation.js';
import { IDEA_IDS, ideaOfReason, type Idea, type MistakeReason } from '../ideas/index.js';
import { isMistake, type Verdict } from './verdicts.js';

type JudgedMove = Verdict & { side: Side; reason?: Pick<MistakeReason, 'code'> };

const TURNING_POINTS = 3;
/** A mistake with no reason is worth a look only if it changed the outlook by this much. */
const LEAST_SWING = 0.1;

/** How much a move changed the outlook: pieces matter most in a close game, but still count in a rout. */
function swingOf({ score, loss, exact }: Verdict): number {
  const outlook = (lead: number): number => Math.tanh(lead / 16) + lead / 128 + (exact ? Math.sign(lead) / 2 : 0);
  return outlook(score + loss) - outlook(score);
}

/** `learner`'s mistakes, or else both sides'. */
const mistakesOf = (moves: readonly JudgedMove[], learner: Side | null): JudgedMove[] =>
  moves.filter((move) => isMistake(move) && move.side === (learner ?? move.side));

const ideaIn = ({ reason }: JudgedMove): Idea | undefined => reason && ideaOfReason(reason.code);

/** The idea whose mistakes cost the most pieces. */
export function costliestIdea(moves: readonly JudgedMove[], learner: Side | null): Idea | undefined {
  const mistakes = mistakesOf(moves, learner);
  const costs = IDEA_IDS.map((idea) =>
    mistakes.reduce((cost, move) => cost + (ideaIn(move) === idea ? move.loss : 0), 0),
  );
  return costs.some(Boolean) ? IDEA_IDS[costs.indexOf(Math.max(...costs))] : undefined;
}

/**
 * The numbers of the few mistakes to learn from. Those with a reason come first, in the order played: of different
 * ideas where that can be, and always one of the costliest idea.
 */
export function turningPoints(moves: readonly JudgedMove[], learner: Side | null): number[] {
  const mistakes = mistakesOf(moves, learner).sort((one, other) => swingOf(other) - swingOf(one));
  const explained = mistakes.filter(({ reason }) => reason);
  const firstOf = (idea?: Idea): JudgedMove[] => explained.filter((move) => ideaIn(move) === idea).slice(0, 1);
  const byPreference = new Set([
    ...firstOf(costliestIdea(moves, learner)),
    ...explained.flatMap((move) => firstOf(ideaIn(move))),
    ...explained,
    ...mistakes.filter((move) => swingOf(move) >= LEAST_SWING),
  ]);
  return [...byPreference]
    .slice(0, TURNING_POINTS)
    .sort((one, other) => Number(!one.reason) - Number(!other.reason) || moves.indexOf(one) - moves.indexOf(other))
    .map((move) => moves.indexOf(move) + 1);
}
