import { Position } from '../../engine/position.js';
import { dailyPuzzle } from '../../study/daily.js';
import { authorsProblem, solvedProblem, type Flaw, type Problem } from '../../study/problem.js';

/** What an author asked for. A date comes before the others. */
export interface Source {
  date?: string;
  /** `null` for one that was refused. */
  position?: Position | null;
  solution?: string;
}

async function problemFrom({ date, position, solution }: Source): Promise<Problem | Flaw> {
  if (date) return solvedProblem(await dailyPuzzle(date));
  if (solution && position !== null) return authorsProblem(position ?? Position.start, solution);
  return position ? solvedProblem(position) : { flaw: 'no-position' };
}

/** Makes the problem that a tag's attributes call for, and drops one that they no longer do. */
export class ProblemSetter {
  /** Settles once the latest problem has been handed over. */
  ready?: Promise<void>;

  readonly #onSet: (outcome?: Problem | Flaw) => void;
  #key?: string;

  /** @param onSet Hears nothing as the work begins, and then its outcome. */
  constructor(onSet: (outcome?: Problem | Flaw) => void) {
    this.#onSet = onSet;
  }

  follow(source: Source): void {
    const key = source.date ?? `${String(source.position)} ${source.solution ?? ''}`;
    if (key === this.#key) return;
    this.#key = key;
    this.#onSet();
    const ready: Promise<void> = problemFrom(source).then((outcome) =>
      ready === this.ready ? this.#onSet(outcome) : this.ready,
    );
    this.ready = ready;
  }
}
