// What each exercise asks for. A goal works its verdict out from the position, so it is true of any move.
import type { Position, Square } from '../src/index.js';

export interface Verdict {
  isRight: boolean;
  why: string;
}

/** Judges one of Ruby's legal moves. */
type Goal = (position: Position, move: Square) => Verdict;

const CORNERS: readonly Square[] = ['a1', 'h1', 'a8', 'h8'];

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
const listed = (squares: Square[]): string => squares.join(', ').replace(/, (?=..$)/, ' and ');
const openCorners = (position: Position): Square[] => position.legalMoves().filter((move) => CORNERS.includes(move));

/** How many columns and rows lie from one square to another. */
function offset(from: Square, to: Square): number[] {
  return [0, 1].map((axis) => to.charCodeAt(axis) - from.charCodeAt(axis));
}

export const GOALS = {
  threeLines(position, move) {
    const flips = position.flips(move);
    const lines = new Set(flips.map((square) => offset(move, square).map(Math.sign).join())).size;
    return { isRight: lines === 3, why: `${move} flips in ${counted(lines, 'direction')}, taking ${listed(flips)}.` };
  },

  corner(position, move) {
    const isRight = CORNERS.includes(move);
    const why = isRight
      ? `${move} is a corner, so that gem is yours to the end.`
      : `${move} flips ${counted(position.flips(move).length, 'gem')}, but passes up a corner, where a gem can never be flipped.`;
    return { isRight, why };
  },

  fewestReplies(position, move) {
    const repliesTo = (square: Square): Square[] => position.play(square).legalMoves();
    const replies = repliesTo(move);
    const isRight = position.legalMoves().every((other) => repliesTo(other).length >= replies.length);
    const left = `${move} leaves Sapphire ${counted(replies.length, 'reply', 'replies')}: ${listed(replies)}.`;
    return { isRight, why: `${left} ${isRight ? 'No move leaves fewer.' : 'You can leave fewer.'}` };
  },

  guardCorners(position, move) {
    const after = position.play(move);
    const corner = openCorners(after).at(0);
    const why = corner
      ? `After ${move}, Sapphire can take the corner ${corner} by flipping ${listed(after.flips(corner))}.`
      : `${move} flips ${listed(position.flips(move))}, and now Sapphire has no way into a corner.`;
    return { isRight: !corner, why };
  },

  forceCorner(position, move) {
    const after = position.play(move);
    const defence = after.legalMoves().find((reply) => !openCorners(after.play(reply)).length);
    const why = defence
      ? `After ${move}, Sapphire can answer ${defence}, and you have no corner to take on your next turn.`
      : `Whatever Sapphire answers to ${move}, you can take a corner next.`;
    return { isRight: !defence, why };
  },
} satisfies Record<string, Goal>;

export type GoalName = keyof typeof GOALS;

/** Judges any square that the reader picks for Ruby, legal or not. */
export function judge(goal: GoalName, position: Position, square: Square): Verdict {
  if (position.flips(square).length) return GOALS[goal](position, square);
  const why = position.at(square)
    ? `${square} is taken. Pick an empty square with a dot.`
    : `${square} flips nothing: no unbroken line of sapphires runs from it to a ruby. Pick a square with a dot.`;
  return { isRight: false, why };
}
