import { SQUARES, type Side } from '../../engine/notation.js';
import { countEmpties } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';
import { emptyRegionAround } from './board.js';
import { finalCountCaption } from './counting.js';
import { markSquares } from './drawing.js';
import type { IdeaDefinition, MistakeRule, MoveExplanation } from './idea.js';
import { ENDGAME_EMPTIES, type MoveSequence } from './lines.js';

const regionSize = ({ before, square }: PlayedMove): number => emptyRegionAround(before, square).length;

const entersEvenRegion = (move: PlayedMove, other: PlayedMove): boolean =>
  countEmpties(move.before) <= ENDGAME_EMPTIES && regionSize(move) % 2 === 0 && regionSize(other) % 2 === 1;

/** The side that plays last in the region which a line begins by entering. */
function lastInRegion(line: MoveSequence): Side | undefined {
  const region = emptyRegionAround(line[0].before, line[0].square);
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
      marks: markSquares(empty, 'region'),
      sentence: text(key, { ...names, count: regionSize(line[0]) }),
      ...finalCountCaption(line, text),
    });
    return {
      title: text('whyRegion'),
      played: panel(played, 'whyRegionPlayed'),
      better: panel(better, 'whyRegionBetter'),
    };
  },
};

export const lastMoveIdea = {
  rules: { 'region-lost': regionLost },
  isWorse: entersEvenRegion,
  textKey: 'ideaLastMove',
} satisfies IdeaDefinition;
