import { SQUARES, type Side } from '../../engine/notation.js';
import type { PlayedMove } from '../../engine/replay.js';
import { emptiesOf } from '../search/board.js';
import { regionOf } from './board.js';
import { endingFigure } from './counting.js';
import { marksOn } from './drawing.js';
import type { IdeaDefinition, MoveExplanation, MistakeRule } from './idea.js';
import { ENDING_EMPTIES, type MoveSequence } from './lines.js';

const regionSize = ({ before, square }: PlayedMove): number => regionOf(before, square).length;

const entersEvenRegion = (move: PlayedMove, other: PlayedMove): boolean =>
  emptiesOf(move.before) <= ENDING_EMPTIES && regionSize(move) % 2 === 0 && regionSize(other) % 2 === 1;

/** The side that plays last in the region which a line begins by entering. */
function lastInRegion(line: MoveSequence): Side | undefined {
  const region = regionOf(line[0].before, line[0].square);
  return line.findLast(({ square }) => region.includes(square))?.side;
}

const regionLost: MistakeRule = {
  holds: ({ played, better }) =>
    entersEvenRegion(played[0], better[0]) &&
    lastInRegion(played) !== played[0].side &&
    lastInRegion(better) === played[0].side,
  explain({ played, better }, text, names) {
    const empty = SQUARES.filter((square) => !played[0].before.at(square));
    // The board before the move, on which the regions still have the sizes that decide it.
    const panel = (line: MoveSequence, key: 'whyRegionPlayed' | 'whyRegionBetter'): MoveExplanation => ({
      moves: [],
      marks: marksOn(empty, 'region'),
      sentence: text(key, { ...names, count: regionSize(line[0]) }),
      ...endingFigure(line, text),
    });
    return {
      title: text('whyRegion'),
      played: panel(played, 'whyRegionPlayed'),
      better: panel(better, 'whyRegionBetter'),
    };
  },
};

export const lastMove = {
  rules: { 'region-lost': regionLost },
  isWorse: entersEvenRegion,
  textKey: 'ideaLastMove',
} satisfies IdeaDefinition;
