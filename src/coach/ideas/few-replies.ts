import type { PlayedMove } from '../../engine/replay.js';
import { isCountable } from './counting.js';
import { finalCount, marksOn } from './drawing.js';
import type { IdeaDefinition, IdeaText, MoveExplanation, MistakeRule } from './idea.js';
import { lineUntil, repliesTo, trimToLookahead, type MoveSequence } from './lines.js';

const EXTRA_REPLIES = 2;

/** In the last few moves, only the count matters. */
export const givesMoreReplies = (move: PlayedMove, other: PlayedMove): boolean =>
  !isCountable(move) && repliesTo(move).length >= repliesTo(other).length + EXTRA_REPLIES;

export function repliesFigure(move: PlayedMove, text: IdeaText): Pick<MoveExplanation, 'figure' | 'unit'> {
  const count = repliesTo(move).length;
  return { figure: count, unit: text('unitReplies', { count }) };
}

const movesGiven: MistakeRule = {
  holds: ({ played, better }) => givesMoreReplies(played[0], better[0]),
  explain({ played: [move], better: [better] }, text, names) {
    const panel = (step: PlayedMove, sentence: (count: number) => string): MoveExplanation => ({
      moves: [step],
      marks: marksOn(repliesTo(step), 'reply'),
      sentence: sentence(repliesTo(step).length),
      ...repliesFigure(step, text),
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
  holds: ({ played, better }) => !isCountable(played[0]) && !!lineToPass(played) && !lineToPass(better),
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

const piecesLeft = (line: MoveSequence): number => finalCount(trimToLookahead(line))[0];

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

export const fewReplies = {
  rules: { 'moves-given': movesGiven, 'forced-pass': forcedPass, 'wiped-out': wipedOut },
  isWorse: givesMoreReplies,
  textKey: 'ideaFewReplies',
} satisfies IdeaDefinition;
