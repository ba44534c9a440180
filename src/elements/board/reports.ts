// What any board can tell, by key or by button. Pure: the same scene gives the same words in every tag.
import { CORNERS, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { columnReport, diagonalsReport, overview, rowReport } from './lines.js';
import { cellName, playerName, sideName, withMarks } from './speech.js';
import type { Placement } from './placement.js';
import { listOf, prefersGeneral, type BoardText } from './texts.js';
import type { Scene } from './view.js';

/** The story's moves. Without any, the one move that the board saw made. */
export function placements({ story: { start, moves }, placement }: Scene): Placement[] {
  if (!moves) return placement ? [placement] : [];
  let position = start ? Position.parse(start) : Position.start;
  return moves.map((square) => {
    const before = position;
    position = before.play(square);
    return { side: before.turn as Side, square, flipped: before.flips(square) };
  });
}

/** A move with the squares that it flipped, and whether it took a corner. */
export function placementReport(text: BoardText, scene: Pick<Scene, 'story' | 'edition'>, move: Placement): string {
  const { side, square } = move;
  const flipped = move.flipped.join(', ');
  const isYours = side === scene.story.you;
  const name = isYours ? sideName(text, scene.edition, side) : playerName(text, scene, side);
  const played =
    isYours && !prefersGeneral(text, 'boardLastMove', 'boardYourLastMove')
      ? text('boardYourLastMove', { square, flipped })
      : text('boardLastMove', { side: name, square, flipped });
  return CORNERS.includes(square) ? `${played} ${text('cornerTaken')}` : played;
}

function lastMove(text: BoardText, scene: Scene): string {
  const move = placements(scene).at(-1);
  if (!move) return scene.lastMove ? cellName(text, scene, scene.lastMove) : text('boardNoLastMove');
  return placementReport(text, scene, move);
}

function standing(text: BoardText, scene: Scene): string {
  const { position, story } = scene;
  const name = (side: Side): string => playerName(text, scene, side);
  const { black: blackCount, white: whiteCount } = position.count();
  const counts = text('score', { black: name('black'), blackCount, white: name('white'), whiteCount });
  if (!position.turn) return `${counts} ${text('nobodyCanMove')}`;
  const turn = position.turn === story.you ? text('boardYourTurn') : text('sideTurn', { side: name(position.turn) });
  return `${counts} ${turn}`;
}

function score(text: BoardText, scene: Scene): string {
  const words = scene.story.standing ?? standing(text, scene);
  return scene.legal.length ? `${words} ${text('legalMoves', { squares: scene.legal.join(', ') })}` : words;
}

/** "flips e2 and f2, takes a corner", and then the square's marks. */
export function effectOf(text: BoardText, scene: Scene, square: Square): string {
  const flips = text('moveFlips', { flipped: listOf(text, scene.position.flips(square)) });
  return withMarks(text, scene, square, CORNERS.includes(square) ? text('moveCorner', { flips }) : flips);
}

function whatIf(text: BoardText, scene: Scene, square: Square): string {
  if (scene.legal.includes(square)) return text('moveHere', { square, effect: effectOf(text, scene, square) });
  if (scene.position.at(square)) return cellName(text, scene, square);
  return scene.legal.length ? text('moveFlipsNothing', { square }) : text('boardNoLegalMove');
}

const REPORTS = {
  last: lastMove,
  score,
  overview,
  row: rowReport,
  column: columnReport,
  diagonals: diagonalsReport,
  whatIf,
};

export type Topic = keyof typeof REPORTS;

/** `square` is where the person is, which only some topics need. */
export const report = (text: BoardText, scene: Scene, topic: Topic, square: Square): string =>
  REPORTS[topic](text, scene, square);
