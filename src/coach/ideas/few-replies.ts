import type { Step } from '../../engine/replay.js';
import { isCountable } from './counting.js';
import { finalCount, marksOn } from './drawing.js';
import type { IdeaDefinition, IdeaText, Panel, Rule } from './idea.js';
import { lineUntil, repliesTo, withinSight, type Line } from './lines.js';

const EXTRA_REPLIES = 2;

/** In the last few moves, only the count matters. */
export const givesMoreReplies = (move: Step, other: Step): boolean =>
  !isCountable(move) && repliesTo(move).length >= repliesTo(other).length + EXTRA_REPLIES;

export function repliesFigure(move: Step, text: IdeaText): Pick<Panel, 'figure' | 'unit'> {
  const count = repliesTo(move).length;
  return { figure: count, unit: text('unitReplies', { count }) };
}

const movesGiven: Rule = {
  holds: ({ played, better }) => givesMoreReplies(played[0], better[0]),
  explain({ played: [move], better: [better] }, text, names) {
    const panel = (step: Step, sentence: (count: number) => string): Panel => ({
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

const lineToPass = (line: Line): Line | undefined => lineUntil(line, ({ passed }) => passed === line[0].side);

const forcedPass: Rule = {
  holds: ({ played, better }) => !isCountable(played[0]) && !!lineToPass(played) && !lineToPass(better),
  explain({ played, better }, text, names) {
    const panel = (moves: Line, sentence: string, count: number): Panel => ({
      moves,
      marks: [],
      sentence,
      figure: count,
      unit: text('unitPasses', { count }),
    });
    return {
      title: text('whyPass'),
      played: panel(lineToPass(played) as Line, text('whyPassPlayed', names), 1),
      better: panel(withinSight(better), text('whyPassBetter', names), 0),
    };
  },
};

const piecesLeft = (line: Line): number => finalCount(withinSight(line))[0];

const wipedOut: Rule = {
  holds: ({ played, better }) => !piecesLeft(played) && piecesLeft(better) > 0,
  explain({ played, better }, text, names) {
    const panel = (line: Line, sentence: string): Panel => ({
      moves: withinSight(line),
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
