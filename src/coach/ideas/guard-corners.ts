import { CORNERS, otherSide, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';
import { emptyCornerBeside, isCorner, isOnEdge } from './board.js';
import { flipArrows, markSquares } from './drawing.js';
import type { IdeaDefinition, MistakeRule } from './idea.js';
import { legalRepliesTo, lineUntil, MAX_EXPLAINED_MOVES, type MoveComparison, type MoveSequence } from './lines.js';

const cornersOffered = (move: PlayedMove): Square[] => legalRepliesTo(move).filter(isCorner);

const takes = (line: MoveSequence, side: Side, corner: Square): boolean =>
  !!lineUntil(line, (step) => step.side === side && step.square === corner);

/** Whether `side` can play one of `targets` within so many moves by both sides, whatever its opponent does. */
function canForce(position: Position, side: Side, targets: readonly Square[], moves: number): boolean {
  if (!moves || !position.turn) return false;
  const legal = position.legalMoves();
  const forcesAfter = (move: Square): boolean => moves > 1 && canForce(position.play(move), side, targets, moves - 1);
  if (position.turn !== side) return legal.every(forcesAfter);
  return legal.some((move) => targets.includes(move)) || legal.some(forcesAfter);
}

/** A corner that best play takes after the move, and not after the better one: any other is no cause of the loss. */
function cornerGivenAway({ played, better }: MoveComparison): Square | undefined {
  const other = otherSide(played[0].side);
  return cornersOffered(played[0]).find((corner) => takes(played, other, corner) && !takes(better, other, corner));
}

const cornerOffered: MistakeRule = {
  holds: (comparison) => !cornersOffered(comparison.better[0]).length && !!cornerGivenAway(comparison),
  explain(comparison, text, names) {
    const [[move], [better]] = [comparison.played, comparison.better];
    const corner = cornerGivenAway(comparison) as Square;
    const offered = cornersOffered(move);
    return {
      title: text('whyCornerOffered'),
      played: {
        moves: [move],
        marks: [...markSquares(offered, 'reply'), ...flipArrows(move.after, corner)],
        sentence: text('whyCornerOfferedPlayed', { ...names, corner }),
        figure: offered.length,
        unit: text('unitCornersOffered', { count: offered.length }),
      },
      better: {
        moves: [better],
        marks: markSquares(legalRepliesTo(better), 'reply'),
        sentence: text('whyCornerOfferedBetter', names),
        figure: 0,
        unit: text('unitCornersOffered', { count: 0 }),
      },
    };
  },
};

const lineToCorner = (line: MoveSequence): MoveSequence | undefined =>
  lineUntil(line, ({ side, square }) => side !== line[0].side && isCorner(square));

const cornerLost: MistakeRule = {
  holds({ played, better }) {
    const line = lineToCorner(played);
    if (!line || line.length < 3 || lineToCorner(better)) return false;
    const { side: other, square: corner } = line[line.length - 1];
    return (
      canForce(played[0].after, other, [corner], MAX_EXPLAINED_MOVES) &&
      !canForce(better[0].after, other, CORNERS, MAX_EXPLAINED_MOVES)
    );
  },
  explain({ played, better }, text, names) {
    const line = lineToCorner(played) as MoveSequence;
    const { square: corner } = line[line.length - 1];
    return {
      title: text('whyCornerLost'),
      played: {
        moves: line,
        marks: markSquares([corner], 'ring', text('markCornerLost')),
        sentence: text('whyCornerLostPlayed', { ...names, corner }),
        figure: 1,
        unit: text('unitCornersLost', { count: 1 }),
      },
      better: {
        moves: better.slice(0, line.length),
        marks: [],
        sentence: text('whyCornerLostBetter', names),
        figure: 0,
        unit: text('unitCornersLost', { count: 0 }),
      },
    };
  },
};

const goesBeside = (move: PlayedMove, other: PlayedMove): boolean =>
  !!emptyCornerBeside(move) && !emptyCornerBeside(other);

/** A move next to an empty corner, along an edge or else on the diagonal. */
const nextToCorner = (isAlongEdge: boolean): MistakeRule => ({
  holds({ played, better }) {
    const [move] = played;
    if (isOnEdge(move.square) !== isAlongEdge || !goesBeside(move, better[0])) return false;
    const corner = emptyCornerBeside(move) as Square;
    // The warning would mislead if the corner is won all the same, or lost either way.
    return !takes(played, move.side, corner) && !takes(better, otherSide(move.side), corner);
  },
  explain({ played: [move], better: [better] }, text, names) {
    const corner = emptyCornerBeside(move) as Square;
    return {
      title: text(isAlongEdge ? 'whyBesideCorner' : 'whyDiagonalToCorner'),
      played: {
        moves: [move],
        marks: markSquares([corner], 'ring', text('markCornerAtRisk')),
        sentence: text('whyBesideCornerPlayed', { ...names, corner }),
        figure: 1,
        unit: text('unitCornersRisked', { count: 1 }),
      },
      better: {
        moves: [better],
        marks: [],
        sentence: text('whyBesideCornerBetter', names),
        figure: 0,
        unit: text('unitCornersRisked', { count: 0 }),
      },
    };
  },
});

export const guardCornersIdea = {
  rules: {
    'corner-offered': cornerOffered,
    'corner-lost': cornerLost,
    'diagonal-to-corner': nextToCorner(false),
    'beside-corner': nextToCorner(true),
  },
  isWorse: (move, other) => !cornersOffered(other).length && (!!cornersOffered(move).length || goesBeside(move, other)),
  textKey: 'ideaGuardCorners',
} satisfies IdeaDefinition;
