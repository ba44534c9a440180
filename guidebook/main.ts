import type * as Article from '../src/article.js';
import { Position, type Square } from '../src/engine/index.js';
import { setExercise } from './exercise.js';

// The site's own bundle, found at run time so that this script carries no second copy of it.
const { ReversiBoard } = (await import(new URL('../reversi-article.js', import.meta.url).href)) as typeof Article;

function drawBoard(place: HTMLElement, position: Position, lastMove?: Square): void {
  const { star, edition, dots } = place.dataset;
  const board = new ReversiBoard();
  board.position = String(position);
  board.lastMove = lastMove;
  board.hintSquare = star as Square | undefined;
  board.edition = edition as Article.Edition | undefined;
  board.interactive = dots !== undefined;
  const exercise = place.closest<HTMLElement>('.exercise');
  if (exercise) setExercise(exercise, board, position);
  place.append(board);
}

function drawReplay(place: HTMLElement, moves: Square[]): void {
  const settings = { edition: 'nook', game: moves.join(''), step: moves.length };
  place.append(Object.assign(document.createElement('reversi-replay'), settings));
}

function drawPuzzle(place: HTMLElement, position: Position): void {
  const settings = { edition: 'nook', position: String(position) };
  const begin = (): void => place.replaceChildren(Object.assign(document.createElement('reversi-puzzle'), settings));
  begin();
  // Paper gets the question, not the answer.
  addEventListener('beforeprint', begin);
}

/** Fills a place that lists the moves which lead to its position. */
function draw(place: HTMLElement): void {
  const moves = (place.dataset.moves?.match(/../g) ?? []) as Square[];
  const position = moves.reduce((before, square) => before.play(square), Position.start);
  if (place.matches('.replay')) drawReplay(place, moves);
  else if (place.matches('.puzzle')) drawPuzzle(place, position);
  else drawBoard(place, position, moves.at(-1));
}

const waiting = [...document.querySelectorAll<HTMLElement>('[data-moves]')];

/** One board a frame: all of them at once would freeze a slow phone. */
function drawNext(): void {
  const place = waiting.shift();
  if (!place) return;
  draw(place);
  requestAnimationFrame(() => setTimeout(drawNext));
}

addEventListener('beforeprint', () => waiting.splice(0).forEach(draw));
drawNext();
