import type { Square } from '../../engine/notation.js';
import type { PlayedMove } from '../../engine/replay.js';
import { MoveTreeCursor } from '../../study/cursor.js';
import type { PuzzleProblem } from '../../study/problem.js';
import { PuzzleAttempt, type PuzzleEvent } from '../../study/puzzle.js';
import { visibleNodes } from '../../study/solution.js';
import type { MoveNode } from '../../study/tree.js';
import { flipAnimationMs } from '../board/motion.js';

/** How a puzzle has gone, over every Start again. */
export interface PuzzleProgress {
  /** It has been solved or shown, or cannot be. */
  isDone: boolean;
  mistakes: number;
  isShown: boolean;
}

/** How long a placement rests on the board once its pieces have turned. */
const PAUSE_MS = { right: 350, wrong: 600 };

/** One reader's work on one problem, at the pace of the board's animations. */
export class PuzzleSession {
  puzzle: PuzzleAttempt;
  /** The latest event that has feedback. */
  lastEvent?: PuzzleEvent;

  readonly #onEvent: (event: PuzzleEvent) => void;
  #earlierMistakes = 0;
  #wasSolved = false;
  /** Whether a person made the latest move, and not a script. */
  #isPersonsMove = false;
  #takeBack?: () => void;

  constructor(
    readonly problem: PuzzleProblem,
    onEvent: (event: PuzzleEvent) => void,
  ) {
    this.#onEvent = onEvent;
    this.puzzle = this.#createPuzzle();
  }

  get progress(): PuzzleProgress {
    const { isSolved, isShown, mistakes } = this.puzzle;
    return { isDone: this.#wasSolved || isSolved || isShown, isShown, mistakes: this.#earlierMistakes + mistakes };
  }

  /** The nodes of the author's solution whose marks are on the board. */
  get nodes(): MoveNode[] {
    const { solution } = this.problem;
    return solution ? visibleNodes(solution, this.puzzle.cursor.moves) : [];
  }

  /** Whether a wrong try stays on the board until `takeBack`, so that the author's marks on it can be studied. */
  get isHeld(): boolean {
    return !!this.#takeBack;
  }

  takeBack(): void {
    this.#takeBack?.();
    this.#takeBack = undefined;
  }

  /** A script's attempt waits its turn. */
  attempt(square: Square): Promise<boolean> {
    this.release();
    return this.puzzle.attempt(square);
  }

  /** A person's does not: a tap during a move is an accident. */
  play(square: Square): void {
    if (this.puzzle.isBusy) return;
    this.#isPersonsMove = true;
    void this.puzzle.attempt(square);
  }

  /** Stars a right move, and if one is starred already, plays it. */
  showMe(): void {
    const { hint, isBusy } = this.puzzle;
    this.release();
    if (hint && !isBusy) this.play(hint);
    else void this.puzzle.showMe();
  }

  startAgain(): void {
    const { isShown, mistakes } = this.puzzle;
    this.#earlierMistakes += mistakes;
    this.#wasSolved = true;
    this.lastEvent = undefined;
    // An answer that was shown stays known.
    this.puzzle = Object.assign(this.#createPuzzle(), { isShown });
  }

  /** Takes a wrong try back without waiting for the reader, now or once it has been answered. */
  release(): void {
    this.#isPersonsMove = false;
    this.takeBack();
  }

  #createPuzzle(): PuzzleAttempt {
    let held: Promise<void> | undefined;
    const onEvent = (event: PuzzleEvent): void => {
      if (event.kind !== 'gave-up' && event.kind !== 'placed') this.lastEvent = event;
      const isHeld = event.kind === 'refuted' && this.#isPersonsMove && this.nodes.some(({ marks }) => marks?.length);
      if (event.kind !== 'gave-up') held = isHeld ? new Promise((resolve) => (this.#takeBack = resolve)) : undefined;
      this.#onEvent(event);
    };
    const pause = ({ square, flipped }: PlayedMove, verdict: keyof typeof PAUSE_MS): Promise<void> =>
      held ?? new Promise((resolve) => setTimeout(resolve, flipAnimationMs(square, flipped) + PAUSE_MS[verdict]));
    return new PuzzleAttempt(MoveTreeCursor.open({ start: this.problem.start, moves: [] }), this.problem.judge, {
      onEvent,
      pause,
    });
  }
}
