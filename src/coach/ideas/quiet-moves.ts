import type { PlayedMove } from '../../engine/replay.js';
import { emptiesOf } from '../search/board.js';
import { exposedBy } from './board.js';
import { marksOn } from './drawing.js';
import { givesMoreReplies, repliesFigure } from './few-replies.js';
import type { IdeaDefinition, MoveExplanation, MistakeRule } from './idea.js';
import { ENDING_EMPTIES, repliesTo } from './lines.js';

const EXTRA_PIECES = 2;

/** In the ending, flipping many pieces is often right. */
const exposesMore = (move: PlayedMove, other: PlayedMove): boolean =>
  emptiesOf(move.before) > ENDING_EMPTIES && exposedBy(move).length >= exposedBy(other).length + EXTRA_PIECES;

const piecesExposed: MistakeRule = {
  holds: ({ played, better }) => exposesMore(played[0], better[0]),
  explain({ played: [move], better: [better] }, text, names) {
    const showsReplies = givesMoreReplies(move, better);
    function panel(step: PlayedMove, sentence: (count: number) => string): MoveExplanation {
      const exposed = exposedBy(step);
      const count = exposed.length;
      return {
        moves: [step],
        marks: [...marksOn(showsReplies ? repliesTo(step) : [], 'reply'), ...marksOn(exposed, 'exposed')],
        sentence: sentence(count),
        ...(showsReplies ? repliesFigure(step, text) : { figure: count, unit: text('unitExposed', { count }) }),
      };
    }
    return {
      title: text(move.flipped.length > better.flipped.length ? 'whyManyFlips' : 'whyExposed'),
      played: panel(move, (count) => text('whyExposedPlayed', { ...names, count })),
      better: panel(better, (count) => text(count ? 'whyExposedBetter' : 'whyExposedNone', { ...names, count })),
    };
  },
};

export const quietMoves = {
  rules: { 'pieces-exposed': piecesExposed },
  isWorse: exposesMore,
  textKey: 'ideaQuietMoves',
} satisfies IdeaDefinition;
