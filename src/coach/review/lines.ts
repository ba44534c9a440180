import { CORNERS, type Side, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Step } from '../../engine/replay.js';
import { movesOf } from './features.js';

/** A move, and the best play that follows it. */
export type Line = readonly Step[];

/** What follows the move played, and what follows the best one. */
export interface Lines {
  played: Line;
  better: Line;
}

/** The moves in a line that stops short of the end of the game. */
export const LINE_LENGTH = 6;

/** The position after so many moves of a line, or at its end. */
export const positionAfter = (line: Line, length: number): Position => line[Math.min(length, line.length) - 1].after;

export const cornersTaken = (line: Line, side: Side): Square[] =>
  line.filter((step) => step.side === side && CORNERS.includes(step.square)).map(({ square }) => square);

/** Whether a side has a square among its moves at any of its turns in a line. */
export const canReach = (line: Line, side: Side, square: Square): boolean =>
  line.some(({ before }) => movesOf(before, side).includes(square));
