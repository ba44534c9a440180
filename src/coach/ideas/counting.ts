import type { PlayedMove } from '../../engine/replay.js';
import { emptiesOf } from '../search/board.js';
import { finalCount } from './drawing.js';
import type { IdeaDefinition, IdeaText, MoveExplanation, MistakeRule } from './idea.js';
import type { MoveSequence } from './lines.js';

const COUNTABLE_EMPTIES = 8;

export const isCountable = ({ before }: PlayedMove): boolean => emptiesOf(before) <= COUNTABLE_EMPTIES;

export const endingFigure = (line: MoveSequence, text: IdeaText): Pick<MoveExplanation, 'figure' | 'unit'> => ({
  figure: finalCount(line).join('–'),
  unit: text('unitFinalCount'),
});

const miscounted: MistakeRule = {
  holds: ({ played, better }) => isCountable(played[0]) && finalCount(played)[0] < finalCount(better)[0],
  explain({ played, better }, text, names) {
    const panel = (line: MoveSequence, key: 'whyCountPlayed' | 'whyCountBetter'): MoveExplanation => ({
      moves: line,
      marks: [],
      sentence: text(key, { ...names, count: finalCount(line)[0] }),
      ...endingFigure(line, text),
    });
    return {
      title: text('whyCount'),
      played: panel(played, 'whyCountPlayed'),
      better: panel(better, 'whyCountBetter'),
    };
  },
};

export const counting = {
  rules: { miscounted },
  isWorse: isCountable,
  textKey: 'ideaCounting',
} satisfies IdeaDefinition;
