import { isSquare, type Square } from '../../engine/notation.js';

/** How far from a square's middle the pointer counts as on it, in squares. A diagonal drag then skips the neighbours. */
const REACH = 0.42;

function squareUnder({ target, clientX, clientY }: PointerEvent, reach: number): Square | undefined {
  const board = target as Element;
  // A finger's events all go to the cell where it came down, so the cell is looked up by place.
  const cell = board.localName === 'reversi-board' ? board.shadowRoot?.elementFromPoint(clientX, clientY) : undefined;
  if (!cell || !isSquare(cell.id)) return undefined;
  const { x, y, width } = cell.getBoundingClientRect();
  const distance = Math.hypot(clientX - x - width / 2, clientY - y - width / 2);
  return distance <= reach * width ? cell.id : undefined;
}

/** Reports the squares of a board that a pointer is dragged over. A tap is left to the board, which acts on the click. */
export class DragTracker {
  readonly #onSquare: (square: Square) => void;
  #first?: Square;

  constructor(onSquare: (square: Square) => void) {
    this.#onSquare = onSquare;
  }

  /** Takes `pointerdown` and `pointermove`, as they are seen from outside the board. */
  track(event: PointerEvent): void {
    if (event.buttons !== 1 || !event.isPrimary) this.#first = undefined;
    else if (event.type === 'pointerdown') this.#first = squareUnder(event, Infinity);
    else if (this.#first) {
      const square = squareUnder(event, REACH);
      if (square && square !== this.#first) for (const each of [this.#first, square]) this.#onSquare(each);
    }
  }
}
