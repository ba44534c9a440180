import type * as Reversi from '../src/index.js';
import { setExercise } from './exercise.js';

// The site's own bundle, found at run time so that this script carries no second copy of it.
const { Position, ReversiBoard } = (await import(new URL('../reversi.js', import.meta.url).href)) as typeof Reversi;

/** Puts a board in a place that lists the moves which lead to its position. */
function draw(place: HTMLElement): void {
  const { moves = '', star, edition, dots } = place.dataset;
  const squares = (moves.match(/../g) ?? []) as Reversi.Square[];
  const position = squares.reduce((before, square) => before.play(square), Position.start);
  const board = new ReversiBoard();
  board.position = String(position);
  board.lastMove = squares.at(-1);
  board.hintSquare = star as Reversi.Square | undefined;
  board.edition = edition as Reversi.Edition | undefined;
  board.interactive = dots !== undefined;
  const exercise = place.closest<HTMLElement>('.exercise');
  if (exercise) setExercise(exercise, board, position);
  place.append(board);
}

const waiting = [...document.querySelectorAll<HTMLElement>('.board')];

/** One board a frame: all of them at once would freeze a slow phone. */
function drawNext(): void {
  const place = waiting.shift();
  if (!place) return;
  draw(place);
  requestAnimationFrame(() => setTimeout(drawNext));
}

addEventListener('beforeprint', () => waiting.splice(0).forEach(draw));
drawNext();
