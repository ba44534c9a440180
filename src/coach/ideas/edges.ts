import { opponent, type Square } from '../../engine/notation.js';
import type { Step } from '../../engine/replay.js';
import { isOnEdge, safePieces } from './board.js';
import { marksOn } from './drawing.js';
import type { IdeaDefinition, Panel, Rule } from './idea.js';
import { endOf, lineUntil, repliesTo, withinSight, type Line } from './lines.js';

const LEAST_PIECES = 2;

/** The edge pieces that a side had after its move, and that its opponent holds for good after `last`. */
const lostBy = ({ after, side }: Step, last: Pick<Step, 'after'>): Square[] =>
  safePieces(last.after, opponent(side)).filter((square) => isOnEdge(square) && after.at(square) === side);

const lostIn = (line: Line): Square[] => lostBy(line[0], { after: endOf(withinSight(line)) });

const edgeLost: Rule = {
  holds({ played, better }) {
    const otherwise = lostIn(better).length;
    return otherwise < LEAST_PIECES && lostIn(played).length >= otherwise + LEAST_PIECES;
  },
  explain({ played, better }, text, names) {
    const panel = (moves: Line, sentence: string): Panel => ({
      moves,
      marks: marksOn(lostIn(moves), 'ring', text('markLost')),
      sentence,
      figure: lostIn(moves).length,
      unit: text('unitEdgeLost', { count: lostIn(moves).length }),
    });
    const enough = lostIn(better).length + LEAST_PIECES;
    const line = lineUntil(played, (step) => lostBy(played[0], step).length >= enough) as Line;
    return {
      title: text('whyEdge'),
      played: panel(line, text('whyEdgePlayed', { ...names, count: lostIn(line).length })),
      better: panel(withinSight(better), text(lostIn(better).length ? 'whyEdgeBetter' : 'whyEdgeNone', names)),
    };
  },
};

const leavesEdgeOpen = (move: Step): boolean =>
  repliesTo(move).some((reply) => isOnEdge(reply) && move.after.flips(reply).some(isOnEdge));

export const edges = {
  rules: { 'edge-lost': edgeLost },
  isWorse: (move, other) => leavesEdgeOpen(move) && !leavesEdgeOpen(other),
  textKey: 'ideaEdges',
} satisfies IdeaDefinition;
