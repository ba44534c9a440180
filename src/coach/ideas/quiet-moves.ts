import { countEmpties } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';
import { piecesExposedBy } from './board.js';
import { markSquares } from './drawing.js';
import { givesMoreReplies, replyCountCaption } from './few-replies.js';
import type { IdeaDefinition, MistakeRule, MoveExplanation } from './idea.js';
import { ENDGAME_EMPTIES, legalRepliesTo } from './lines.js';

const EXTRA_PIECES = 2;

/** In the ending, flipping many pieces is often right. */
const exposesMore = (move: PlayedMove, other: PlayedMove): boolean =>
  countEmpties(move.before) > ENDGAME_EMPTIES &&
  piecesExposedBy(move).length >= piecesExposedBy(other).length + EXTRA_PIECES;

const piecesExposed: MistakeRule = {
  holds: ({ played, better }) => exposesMore(played[0], better[0]),
  explain({ played: [move], better: [better] }, text, names) {
    const showsReplies = givesMoreReplies(move, better);
    function panel(step: PlayedMove, sentence: (count: number) => string): MoveExplanation {
      const exposed = piecesExposedBy(step);
      const count = exposed.length;
      return {
        moves: [step],
        marks: [...markSquares(showsReplies ? legalRepliesTo(step) : [], 'reply'), ...markSquares(exposed, 'exposed')],
        sentence: sentence(count),
        ...(showsReplies ? replyCountCaption(step, text) : { figure: count, unit: text('unitExposed', { count }) }),
      };
    }
    return {
      title: text(move.flipped.length > better.flipped.length ? 'whyManyFlips' : 'whyExposed'),
      played: panel(move, (count) => text('whyExposedPlayed', { ...names, count })),
      better: panel(better, (count) => text(count ? 'whyExposedBetter' : 'whyExposedNone', { ...names, count })),
    };
  },
};

export const quietMovesIdea = {
  rules: { 'pieces-exposed': piecesExposed },
  isWorse: exposesMore,
  textKey: 'ideaQuietMoves',
} satisfies IdeaDefinition;
