// The marks that lessons put on the board.
import { parseTranscript, SQUARES, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { PlayedMove } from '../../engine/replay.js';
import type { Mark } from '../../model/marks.js';
import { exposedBy, safePieces } from '../ideas/board.js';
import { arrowsTo, marksOn } from '../ideas/drawing.js';
import { repliesTo } from '../ideas/lines.js';
import type { MarkName } from './texts/types.js';

/** A board on show: its position, and the latest move if one has been played on it. */
export interface ShownBoard {
  position: Position;
  move?: PlayedMove;
}

export type Drawing = (scene: ShownBoard, nameOf: (name: MarkName) => string) => Mark[];

export const rings =
  (squares: string, name: MarkName): Drawing =>
  (_, nameOf) =>
    marksOn(parseTranscript(squares), 'ring', nameOf(name));

export const arrow =
  (square: Square, to: Square): Drawing =>
  () => [{ shape: 'arrow', square, to }];

export const flipped: Drawing = ({ move }, nameOf) => marksOn(move?.flipped ?? [], 'ring', nameOf('flipped'));

/** An arrow along each line that the latest move flipped. */
export const arrows: Drawing = ({ move }) => (move ? arrowsTo(move.before, move.square) : []);

/** A move that the side to move has, with the lines that it would flip. */
export const threat =
  (square: Square): Drawing =>
  ({ position }) => [{ shape: 'reply', square }, ...arrowsTo(position, square)];

export const replies: Drawing = ({ move }) => marksOn(move ? repliesTo(move) : [], 'reply');

export const exposed: Drawing = ({ move }) => marksOn(move ? exposedBy(move) : [], 'exposed');

export const ownMoves: Drawing = ({ position }, nameOf) => marksOn(position.legalMoves(), 'ring', nameOf('ownMove'));

export const safe: Drawing = ({ position }, nameOf) => marksOn(safePieces(position, 'black'), 'ring', nameOf('safe'));

export const regions: Drawing = ({ position }) =>
  marksOn(
    SQUARES.filter((square) => !position.at(square)),
    'region',
  );
