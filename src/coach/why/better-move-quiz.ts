import type { Square } from '../../engine/notation.js';
import type { Mark } from '../../model/marks.js';
import { wait } from '../../runtime/wait.js';
import type { MoveTreeCursor } from '../../study/cursor.js';
import { PuzzleAttempt, type PuzzleEvent } from '../../study/puzzle.js';
import { describeMoveCost, type MoveComment } from '../review/commentary.js';
import type { BoardView } from '../review/screen/page.js';
import type { ReviewText } from '../review/texts.js';
import { isNearlyBestMove, type Verdict } from '../review/verdicts.js';

interface QuestionOptions {
  /** At the position before the mistake. */
  before: MoveTreeCursor;
  /** What the mistake cost, and a move that is right. */
  loss: number;
  better: Square;
  judge(square: Square): Promise<Verdict>;
  onWrong?(): void;
  onRight(square: Square): void;
  text: ReviewText;
  say(text: string): void;
  redraw(): void;
}

/** How long a wrong try stays on the board. */
const PAUSE_MS = 900;

/** The board before a mistake, on which any move about as good as the best is right. */
export class BetterMoveQuiz {
  readonly #options: QuestionOptions;
  readonly #puzzle: PuzzleAttempt;
  readonly #wrongTries = new Map<Square, Verdict>();
  #comment?: () => MoveComment;
  #signal?: AbortSignal;

  constructor(options: QuestionOptions) {
    this.#options = options;
    this.#puzzle = new PuzzleAttempt(
      options.before,
      {
        solution: () => Promise.resolve(options.better),
        verdict: async (_, square) =>
          (await this.#isRight(square)) ? { correct: true, replies: [], isSolved: true } : { correct: false },
      },
      {
        onEvent: (event) => this.#onEvent(event),
        // It ends even if the page is left meanwhile, or the board would be busy on coming back.
        pause: () => wait(PAUSE_MS, new AbortController().signal),
      },
    );
  }

  /** It reports nothing once `signal` aborts. */
  enter(signal: AbortSignal): void {
    this.#signal = signal;
  }

  get mistakes(): number {
    return this.#puzzle.mistakes;
  }

  /** What there is to say of the latest try, if there was one. */
  get comment(): MoveComment | undefined {
    return this.#comment?.();
  }

  /** A cross is on a try while it lingers, and otherwise on `known` and each wrong try so far. */
  board(known?: Verdict): BoardView {
    const { cursor, isBusy } = this.#puzzle;
    const wrong = known ? new Map(this.#wrongTries).set(known.square, known) : this.#wrongTries;
    const marks = [...wrong.values()]
      .filter(({ square }) => !cursor.isTrying || square === cursor.tried[0].square)
      .map((each): Mark => ({ square: each.square, shape: 'cross', name: describeMoveCost(this.#options.text, each) }));
    return { cursor, marks, isWaiting: isBusy, play: (square) => void this.#attempt(square) };
  }

  async #attempt(square: Square): Promise<void> {
    const { text, redraw } = this.#options;
    try {
      await this.#puzzle.attempt(square);
    } catch {
      this.#tell(() => ({ title: text('reviewTryAgain'), detail: text('reviewNotJudged', { square }) }));
      redraw();
    }
  }

  async #isRight(square: Square): Promise<boolean> {
    const { text, loss, better, judge } = this.#options;
    if (square === better) return true;
    const verdict = this.#wrongTries.get(square) ?? (await judge(square));
    if (isNearlyBestMove(verdict)) return true;
    this.#wrongTries.set(square, verdict);
    // It gives the cost, since the outcome's own sentence would name the best move.
    const title = verdict.loss < loss ? 'reviewCloser' : 'reviewTryAgain';
    this.#tell(() => ({ title: text(title), detail: describeMoveCost(text, verdict) }));
    return false;
  }

  #tell(comment: () => MoveComment): void {
    this.#comment = comment;
    const { title, detail } = comment();
    if (!this.#signal?.aborted) this.#options.say(`${title}. ${detail}`);
  }

  #onEvent(event: PuzzleEvent): void {
    if (this.#signal?.aborted) return;
    if (event.kind === 'right') this.#options.onRight(event.move.square);
    if (event.kind === 'judged' && !event.correct) this.#options.onWrong?.();
    this.#options.redraw();
  }
}
