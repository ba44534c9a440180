import type { MoveTreeCursor } from '../../../study/cursor.js';
import { isMistake } from '../verdicts.js';
import { AnswerPage } from './answer-page.js';
import { MoveByMovePage } from './move-by-move-page.js';
import type { ReviewPage, ReviewPageContext, ReviewPageLinks } from './page.js';
import { QuestionPage } from './question-page.js';
import type { ReviewPageState } from './state.js';
import { SummaryPage } from './summary-page.js';

interface Options extends Omit<ReviewPageContext, 'go'> {
  /** What the computer was called, if it played. */
  opponent?: string;
  open(page: ReviewPageState): void;
  replace(page: ReviewPageState): void;
  back(): void;
  explore(cursor: MoveTreeCursor): void;
}

/** The pages of one game's review. Which is on show is up to the stack of screens. */
export class ReviewPages {
  current: ReviewPage;

  readonly #options: Options;
  readonly #context: ReviewPageContext;
  readonly #first: ReviewPage;
  /** A page that Back returns to is as it was left. */
  readonly #made = new WeakMap<ReviewPageState, ReviewPage>();
  #visit?: AbortController;

  constructor(options: Options) {
    this.#options = options;
    this.#context = { ...options, go: this.#links() };
    // A position alone has nothing to sum up.
    this.#first = options.study.game.moves.length
      ? new SummaryPage(this.#context, options.opponent)
      : new MoveByMovePage(this.#context, 0);
    this.current = this.#first;
  }

  get isAtFirst(): boolean {
    return this.current === this.#first;
  }

  /** Gives whether that is another page than before. The first stands in for one that needs findings not yet made. */
  show(state: ReviewPageState | undefined): boolean {
    const page = (state && (this.#made.get(state) ?? this.#make(state))) ?? this.#first;
    if (page === this.current) return false;
    if (state && page !== this.#first) this.#made.set(state, page);
    this.current = page;
    this.resume();
    return true;
  }

  /** Lets the page on show search and play, until `pause`. */
  resume(): void {
    this.pause();
    this.#visit = new AbortController();
    this.current.enter?.(this.#visit.signal);
  }

  pause(): void {
    this.#visit?.abort();
  }

  #make(state: ReviewPageState): ReviewPage | undefined {
    const { findings } = this.#options.study;
    const { number } = state;
    try {
      if (state.name === 'steps') return new MoveByMovePage(this.#context, number);
      if (!findings || !isMistake(findings.moves[number - 1])) return undefined;
      return state.name === 'answer'
        ? new AnswerPage(this.#context, number, state)
        : new QuestionPage(this.#context, number);
    } catch {
      // The state came from elsewhere, and does not fit this game.
      return undefined;
    }
  }

  #links(): ReviewPageLinks {
    const { study, open, replace, back, explore } = this.#options;
    const turnTo = (state: ReviewPageState): void => (this.isAtFirst ? open(state) : replace(state));
    const remember = (state: ReviewPageState): void => {
      this.#made.set(state, this.current);
      replace(state);
    };
    return {
      ask: (number) => turnTo({ name: 'question', number }),
      steps: (number) => turnTo({ name: 'steps', number }),
      answer: (number, found) => turnTo({ name: 'answer', number, from: 'lesson', found }),
      onFrom(number) {
        const next = study.points.at(study.points.indexOf(number) + 1);
        study.hasSeenPoints ||= !next;
        if (next) turnTo({ name: 'question', number: next });
        else back();
      },
      explain: (number) => open({ name: 'answer', number, from: 'steps' }),
      rememberStep: (number) => remember({ name: 'steps', number }),
      back,
      explore,
    };
  }
}
