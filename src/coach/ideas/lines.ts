import type { Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';

/** A move, and the best play that follows it. */
export type MoveSequence = readonly PlayedMove[];

/** A mistake and a better move from the same position, each with its line. In the ending both run to the last move. */
export interface MoveComparison {
  played: MoveSequence;
  better: MoveSequence;
}

/** How many moves after the first a beginner can be asked to follow. */
export const MAX_EXPLAINED_MOVES = 5;
/** From this many empty squares, lines run to the last move. */
export const ENDGAME_EMPTIES = 16;

export const trimToLookahead = (line: MoveSequence): MoveSequence => line.slice(0, 1 + MAX_EXPLAINED_MOVES);

/** A line up to the first move that passes `test`, if one within sight does. */
export function lineUntil(line: MoveSequence, test: (step: PlayedMove) => boolean): MoveSequence | undefined {
  const index = trimToLookahead(line).findIndex(test);
  return index < 0 ? undefined : line.slice(0, index + 1);
}

export const positionAfterLine = (line: MoveSequence): Position => line[line.length - 1].after;

export const squaresOfLine = (line: MoveSequence): Square[] => line.map(({ square }) => square);

/** The moves that the opponent has next: none if it must pass. */
export const legalRepliesTo = ({ after, side }: PlayedMove): Square[] =>
  after.turn === side ? [] : after.legalMoves();
