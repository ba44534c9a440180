import type { PlayedMove } from '../../engine/replay.js';
import { isEndingCountable } from './counting.js';
import { finalCountText, markSquares } from './drawing.js';
import type { IdeaDefinition, IdeaText, MistakeRule, MoveExplanation } from './idea.js';
import { legalRepliesTo, lineUntil, trimToLookahead, type MoveSequence } from './lines.js';

const EXTRA_REPLIES = 2;

/** In the last few moves, only the count matters. */
export const givesMoreReplies = (move: PlayedMove, other: PlayedMove): boolean =>
  !isEndingCountable(move) && legalRepliesTo(move).length >= legalRepliesTo(other).length + EXTRA_REPLIES;

export function replyCountCaption(move: PlayedMove, text: IdeaText): Pick<MoveExplanation, 'figure' | 'unit'> {
  const count = legalRepliesTo(move).length;
  return { figure: count, unit: text('unitReplies', { count }) };
}

const movesGiven: MistakeRule = {
  holds: ({ played, better }) => givesMoreReplies(played[0], better[0]),
  explain({ played: [move], better: [better] }, text, names) {
    const panel = (step: PlayedMove, sentence: (count: number) => string): MoveExplanation => ({
      moves: [step],
      marks: markSquares(legalRepliesTo(step), 'reply'),
      sentence: sentence(legalRepliesTo(step).length),
      ...replyCountCaption(step, text),
    });
    return {
      title: text('whyReplies'),
      played: panel(move, (count) => text('whyRepliesPlayed', { ...names, count })),
      better: panel(better, (count) => text(count ? 'whyRepliesBetter' : 'whyRepliesNone', { ...names, count })),
    };
  },
};

const lineToPass = (line: MoveSequence): MoveSequence | undefined =>
  lineUntil(line, ({ passed }) => passed === line[0].side);

const forcedPass: MistakeRule = {
  holds: ({ played, better }) => !isEndingCountable(played[0]) && !!lineToPass(played) && !lineToPass(better),
  explain({ played, better }, text, names) {
    const panel = (moves: MoveSequence, sentence: string, count: number): MoveExplanation => ({
      moves,
      marks: [],
      sentence,
      figure: count,
      unit: text('unitPasses', { count }),
    });
    return {
      title: text('whyPass'),
      played: panel(lineToPass(played) as MoveSequence, text('whyPassPlayed', names), 1),
      better: panel(trimToLookahead(better), text('whyPassBetter', names), 0),
    };
  },
};

const piecesLeft = (line: MoveSequence): number => finalCountText(trimToLookahead(line))[0];

const wipedOut: MistakeRule = {
  holds: ({ played, better }) => !piecesLeft(played) && piecesLeft(better) > 0,
  explain({ played, better }, text, names) {
    const panel = (line: MoveSequence, sentence: string): MoveExplanation => ({
      moves: trimToLookahead(line),
      marks: [],
      sentence,
      figure: piecesLeft(line),
      unit: text('unitPiecesLeft', { count: piecesLeft(line) }),
    });
    return {
      title: text('whyWipedOut'),
      played: panel(played, text('whyWipedOutPlayed', names)),
      better: panel(better, text('whyWipedOutBetter', names)),
    };
  },
};

export const fewRepliesIdea = {
  rules: { 'moves-given': movesGiven, 'forced-pass': forcedPass, 'wiped-out': wipedOut },
  isWorse: givesMoreReplies,
  textKey: 'ideaFewReplies',
} satisfies IdeaDefinition;
