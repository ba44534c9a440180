import type { Position, ReversiBoard, Square } from '../src/index.js';
import { judge, type GoalName } from './goals.js';

/** Lets the reader answer on `board`. A wrong answer leaves it as it is, ready for another try. */
export function setExercise(figure: HTMLElement, board: ReversiBoard, position: Position): void {
  const status = figure.querySelector('[role="status"]');
  const { lastMove } = board;
  let solution: Square | undefined;

  function reply(words: string, className = ''): void {
    // A new node each time, so that a screen reader also speaks a repeat.
    status?.replaceChildren(Object.assign(document.createElement('span'), { className, textContent: words }));
  }

  function answer(square: Square): void {
    const { isRight, why } = judge(figure.dataset.goal as GoalName, position, square);
    if (!isRight) {
      reply(`Not that one. ${why}`);
      return;
    }
    reply(`Yes! ${why} The dots now show Sapphire’s choices. Start again to try other moves.`, 'right');
    solution = board.lastMove = square;
    board.position = String(position.play(square));
  }

  function reset(): void {
    solution = undefined;
    board.position = String(position);
    board.lastMove = lastMove;
    status?.replaceChildren();
  }

  // It stays interactive once solved: that keeps the keyboard's place, and shows Sapphire's replies as dots.
  board.interactive = true;
  board.addEventListener('reversi-select', ({ detail: { square } }) => {
    if (!solution) answer(square);
    // A second tap on the answer leaves its explanation up.
    else if (square !== solution) reply(`You solved this one with ${solution}. Start again to try other moves.`);
  });
  figure.querySelector('button')?.addEventListener('click', () => {
    reset();
    board.focus();
  });
  // Paper gets the question, not the answer.
  addEventListener('beforeprint', reset);
}
