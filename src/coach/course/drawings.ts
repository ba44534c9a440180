// The marks that lessons put on the board.
import { parseTranscript, SQUARES, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';
import type { Mark } from '../../model/marks.js';
import { piecesExposedBy, safePieces } from '../ideas/board.js';
import { flipArrows, markSquares } from '../ideas/drawing.js';
import { legalRepliesTo } from '../ideas/lines.js';
import type { MarkLabelKey } from './texts/types.js';

/** A board on show: its position, and the latest move if one has been played on it. */
export interface LessonBoard {
  position: Position;
  move?: PlayedMove;
}

export type MarkDrawer = (scene: LessonBoard, nameOf: (name: MarkLabelKey) => string) => Mark[];

export const drawRings =
  (squares: string, name: MarkLabelKey): MarkDrawer =>
  (_, nameOf) =>
    markSquares(parseTranscript(squares), 'ring', nameOf(name));

export const drawArrow =
  (square: Square, to: Square): MarkDrawer =>
  () => [{ shape: 'arrow', square, to }];

export const drawFlippedPieces: MarkDrawer = ({ move }, nameOf) =>
  markSquares(move?.flipped ?? [], 'ring', nameOf('flipped'));

/** An arrow along each line that the latest move flipped. */
export const drawFlipArrows: MarkDrawer = ({ move }) => (move ? flipArrows(move.before, move.square) : []);

/** A move that the side to move has, with the lines that it would flip. */
export const drawThreat =
  (square: Square): MarkDrawer =>
  ({ position }) => [{ shape: 'reply', square }, ...flipArrows(position, square)];

export const drawReplies: MarkDrawer = ({ move }) => markSquares(move ? legalRepliesTo(move) : [], 'reply');

export const drawExposedPieces: MarkDrawer = ({ move }) => markSquares(move ? piecesExposedBy(move) : [], 'exposed');

export const drawOwnMoves: MarkDrawer = ({ position }, nameOf) =>
  markSquares(position.legalMoves(), 'ring', nameOf('ownMove'));

export const drawSafePieces: MarkDrawer = ({ position }, nameOf) =>
  markSquares(safePieces(position, 'black'), 'ring', nameOf('safe'));

export const drawEmptyRegions: MarkDrawer = ({ position }) =>
  markSquares(
    SQUARES.filter((square) => !position.at(square)),
    'region',
  );
