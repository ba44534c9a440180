import { otherSide, type Square } from '../../engine/notation.js';
import type { PlayedMove } from '../../engine/replay.js';
import { isOnEdge, safePieces } from './board.js';
import { markSquares } from './drawing.js';
import type { IdeaDefinition, MistakeRule, MoveExplanation } from './idea.js';
import { legalRepliesTo, lineUntil, positionAfterLine, trimToLookahead, type MoveSequence } from './lines.js';

const LEAST_PIECES = 2;

/** The edge pieces that a side had after its move, and that its opponent holds for good after `last`. */
const lostBy = ({ after, side }: PlayedMove, last: Pick<PlayedMove, 'after'>): Square[] =>
  safePieces(last.after, otherSide(side)).filter((square) => isOnEdge(square) && after.at(square) === side);

const lostIn = (line: MoveSequence): Square[] => lostBy(line[0], { after: positionAfterLine(trimToLookahead(line)) });

const edgeLost: MistakeRule = {
  holds({ played, better }) {
    const otherwise = lostIn(better).length;
    return otherwise < LEAST_PIECES && lostIn(played).length >= otherwise + LEAST_PIECES;
  },
  explain({ played, better }, text, names) {
    const panel = (moves: MoveSequence, sentence: string): MoveExplanation => ({
      moves,
      marks: markSquares(lostIn(moves), 'ring', text('markLost')),
      sentence,
      figure: lostIn(moves).length,
      unit: text('unitEdgeLost', { count: lostIn(moves).length }),
    });
    const enough = lostIn(better).length + LEAST_PIECES;
    const line = lineUntil(played, (step) => lostBy(played[0], step).length >= enough) as MoveSequence;
    return {
      title: text('whyEdge'),
      played: panel(line, text('whyEdgePlayed', { ...names, count: lostIn(line).length })),
      better: panel(trimToLookahead(better), text(lostIn(better).length ? 'whyEdgeBetter' : 'whyEdgeNone', names)),
    };
  },
};

const leavesEdgeOpen = (move: PlayedMove): boolean =>
  legalRepliesTo(move).some((reply) => isOnEdge(reply) && move.after.flips(reply).some(isOnEdge));

export const edgesIdea = {
  rules: { 'edge-lost': edgeLost },
  isWorse: (move, other) => leavesEdgeOpen(move) && !leavesEdgeOpen(other),
  textKey: 'ideaEdges',
} satisfies IdeaDefinition;
