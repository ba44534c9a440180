import { countEmpties } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';
import { finalCountText } from './drawing.js';
import type { IdeaDefinition, IdeaText, MistakeRule, MoveExplanation } from './idea.js';
import type { MoveSequence } from './lines.js';

const COUNTABLE_EMPTIES = 8;

export const isEndingCountable = ({ before }: PlayedMove): boolean => countEmpties(before) <= COUNTABLE_EMPTIES;

export const finalCountCaption = (line: MoveSequence, text: IdeaText): Pick<MoveExplanation, 'figure' | 'unit'> => ({
  figure: finalCountText(line).join('–'),
  unit: text('unitFinalCount'),
});

const miscounted: MistakeRule = {
  holds: ({ played, better }) => isEndingCountable(played[0]) && finalCountText(played)[0] < finalCountText(better)[0],
  explain({ played, better }, text, names) {
    const panel = (line: MoveSequence, key: 'whyCountPlayed' | 'whyCountBetter'): MoveExplanation => ({
      moves: line,
      marks: [],
      sentence: text(key, { ...names, count: finalCountText(line)[0] }),
      ...finalCountCaption(line, text),
    });
    return {
      title: text('whyCount'),
      played: panel(played, 'whyCountPlayed'),
      better: panel(better, 'whyCountBetter'),
    };
  },
};

export const countingIdea = {
  rules: { miscounted },
  isWorse: isEndingCountable,
  textKey: 'ideaCounting',
} satisfies IdeaDefinition;
