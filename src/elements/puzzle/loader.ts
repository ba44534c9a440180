import type { Side } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { dailyPuzzle } from '../../study/daily.js';
import {
  problemFromPosition,
  problemFromSolution,
  type ProblemError,
  type PuzzleProblem,
} from '../../study/problem.js';

/** A puzzle's attributes. A date overrides the others. */
export interface ProblemSource {
  date?: string;
  /** `null` for one that was refused. */
  position?: Position | null;
  /** The side that the position names, if that side has no move and the other has. */
  stuckSide?: Side;
  solution?: string;
}

async function problemFrom({
  date,
  position,
  stuckSide,
  solution,
}: ProblemSource): Promise<PuzzleProblem | ProblemError> {
  if (date) return problemFromPosition(await dailyPuzzle(date));
  if (stuckSide) return { code: 'wrong-turn', side: stuckSide };
  if (solution && position !== null) return problemFromSolution(position ?? Position.start, solution);
  return position ? problemFromPosition(position) : { code: 'no-position' };
}

/** Builds the problem for a puzzle's attributes, and discards it if they change meanwhile. */
export class ProblemLoader {
  /** Settles once the latest problem has been passed to `onLoad`. */
  ready?: Promise<void>;

  readonly #onLoad: (loaded?: PuzzleProblem | ProblemError) => void;
  #key?: string;

  /** @param onLoad Called without an argument when loading starts, and then with the result. */
  constructor(onLoad: (loaded?: PuzzleProblem | ProblemError) => void) {
    this.#onLoad = onLoad;
  }

  load(source: ProblemSource): void {
    const key = source.date ?? [source.position, source.position === null, source.stuckSide, source.solution].join();
    if (key === this.#key) return;
    this.#key = key;
    this.#onLoad();
    const ready: Promise<void> = problemFrom(source).then((loaded) =>
      ready === this.ready ? this.#onLoad(loaded) : this.ready,
    );
    this.ready = ready;
  }
}
