import type { Square } from '../../../engine/notation.js';
import type { Cursor } from '../../../study/cursor.js';
import { AnswerPage } from './answer-page.js';
import { ExplorePage, type ScoreSwitch } from './explore-page.js';
import type { Context, Page, Ways } from './page.js';
import { QuestionPage } from './question-page.js';
import { StepsPage } from './steps-page.js';
import { SummaryPage } from './summary-page.js';

interface Options extends Omit<Context, 'go'> {
  /** What the computer was called, if it played. */
  opponent?: string;
  /** Another page is on show. */
  onTurn(): void;
  practise(cursor: Cursor): void;
}

/** The pages of one game's review: the one on show, and those that Back leads through. */
export class Pages {
  readonly #options: Options;
  readonly #context: Context;
  readonly #first: Page;
  readonly #scores: ScoreSwitch = { isOn: true };
  /** Those that lie over the first. */
  #over: Page[] = [];
  #visit?: AbortController;

  constructor(options: Options) {
    this.#options = options;
    this.#context = { ...options, go: this.#ways() };
    // A position alone has nothing to sum up.
    this.#first = options.study.game.moves.length
      ? new SummaryPage(this.#context, options.opponent)
      : new StepsPage(this.#context, 0);
  }

  get current(): Page {
    return this.#over.at(-1) ?? this.#first;
  }

  get isAtFirst(): boolean {
    return !this.#over.length;
  }

  /** False if there is no page to go back to. */
  back(): boolean {
    if (this.isAtFirst) return false;
    this.#turnTo(...this.#over.slice(0, -1));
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

  #turnTo(...over: Page[]): void {
    this.#over = over;
    this.resume();
    this.#options.onTurn();
  }

  #ways(): Ways {
    const ask = (number: number): void => this.#turnTo(new QuestionPage(this.#context, number));
    return {
      ask,
      steps: (number) => this.#turnTo(new StepsPage(this.#context, number)),
      answer: (number, found?: Square) =>
        this.#turnTo(new AnswerPage(this.#context, number, { found, from: 'lesson' })),
      onFrom: (number) => {
        const next = this.#options.study.points.find((point) => point > number);
        if (next) ask(next);
        else this.#turnTo();
      },
      explain: (number) => this.#turnTo(...this.#over, new AnswerPage(this.#context, number, { from: 'steps' })),
      explore: (cursor) => this.#turnTo(...this.#over, new ExplorePage(this.#context, cursor, this.#scores)),
      back: () => this.back(),
      practise: this.#options.practise,
    };
  }
}
