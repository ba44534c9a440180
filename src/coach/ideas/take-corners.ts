import type { PlayedMove } from '../../engine/replay.js';
import { isCorner, safePieces } from './board.js';
import { flipArrows, markSquares } from './drawing.js';
import type { IdeaDefinition, MistakeRule } from './idea.js';

const leavesCorner = (move: PlayedMove, other: PlayedMove): boolean => isCorner(other.square) && !isCorner(move.square);

const cornerMissed: MistakeRule = {
  holds: ({ played, better }) => leavesCorner(played[0], better[0]),
  explain({ better: [corner] }, text, names) {
    const { before, after, side, square } = corner;
    const safeBefore = safePieces(before, side);
    const madeSafe = safePieces(after, side).filter((each) => !safeBefore.includes(each));
    const count = madeSafe.length;
    const others = madeSafe.filter((each) => each !== square);
    return {
      title: text('whyCornerMissed'),
      // The board before the move, on which the corner can be seen to be legal.
      played: {
        moves: [],
        marks: [{ shape: 'star', square, name: text('markCorner') }, ...flipArrows(before, square)],
        sentence: text('whyCornerMissedPlayed', names),
        figure: 0,
        unit: text('unitCornersTaken', { count: 0 }),
      },
      better: {
        moves: [corner],
        marks: markSquares(others, 'ring', text('markSafe')),
        sentence: text('whyCornerMissedBetter', { ...names, count }),
        figure: 1,
        unit: text('unitCornersTaken', { count: 1 }),
      },
    };
  },
};

export const takeCornersIdea = {
  rules: { 'corner-missed': cornerMissed },
  isWorse: leavesCorner,
  textKey: 'ideaTakeCorners',
} satisfies IdeaDefinition;
