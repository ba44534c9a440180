import { html, nothing } from 'lit';
import { RING } from '../../../elements/art/marks.js';
import { CROSS } from '../../../elements/art/verdicts.js';
import type { Mark } from '../../../model/marks.js';
import { sentences } from '../../../elements/shared/sentences.js';
import type { Square } from '../../../engine/notation.js';
import { wait } from '../../../runtime/wait.js';
import type { Judge } from '../../../study/judges.js';
import { Puzzle, type PuzzleEvent } from '../../../study/puzzle.js';
import type { Comment } from '../commentary.js';
import type { Finding } from '../review-game.js';
import { isAboutBest, type Verdict } from '../verdicts.js';
import type { PageContext, ReviewPage, PageView } from './page.js';
import { action, chip, withSquares } from './parts.js';
import { findingAt, overview, pointHeading } from './turning-point.js';

/** How long a wrong try stays on the board. */
const PAUSE_MS = 900;

/** The board before a mistake, on which to find a better move. */
export class QuestionPage implements ReviewPage {
  readonly #context: PageContext;
  readonly #number: number;
  readonly #mistake: Finding;
  readonly #puzzle: Puzzle;
  /** The verdicts on the mistake, and on each try that has been judged. */
  readonly #verdicts = new Map<Square, Verdict>();
  #lastTry?: Verdict;
  #signal?: AbortSignal;

  constructor(context: PageContext, number: number) {
    this.#context = context;
    this.#number = number;
    this.#mistake = findingAt(context, number);
    this.#verdicts.set(this.#mistake.square, this.#mistake);
    const judge: Judge = {
      solution: () => Promise.resolve(this.#mistake.best),
      verdict: async (_, square) =>
        isAboutBest(await this.#judge(square)) ? { correct: true, replies: [], isSolved: true } : { correct: false },
    };
    this.#puzzle = new Puzzle(context.study.cursor.goTo(number - 1), judge, {
      onEvent: (event) => this.#onPuzzleEvent(event),
      // It ends even if the page is left meanwhile, or the board would be busy on coming back.
      pause: () => wait(PAUSE_MS, new AbortController().signal),
    });
  }

  view(): PageView {
    const { text, words, go } = this.#context;
    const { cursor, isBusy } = this.#puzzle;
    const { title, detail } = this.#comment();
    const previous = cursor.stopTrying().lastMove;
    return {
      ...pointHeading(this.#context, this.#number),
      stage: { cursor, marks: this.#crosses(), isWaiting: isBusy, play: (square) => void this.#puzzle.attempt(square) },
      sheet: html`<h4>${title}</h4>
        <p class="detail">${withSquares(detail)}</p>
        <ul class="legend">
          ${previous ? html`<li>${chip(RING)}<span>${withSquares(words.played(previous))}</span></li>` : nothing}
          <li>${chip(CROSS)}<span>${withSquares(this.#reminder())}</span></li>
        </ul>
        ${overview(this.#context, this.#number)}
        <div class="actions">
          ${action({ label: text('reviewSkip'), act: () => go.onFrom(this.#number) })}
          ${action({ label: text('reviewShowMe'), act: () => go.answer(this.#number) })}
        </div>`,
    };
  }

  spoken(): string {
    const { text, words } = this.#context;
    const { title, detail } = this.#comment();
    const place = `${text('reviewAt', { number: this.#number })}.`;
    return sentences(place, this.#reminder(), `${title}.`, detail, words.colour(this.#mistake.side));
  }

  enter(signal: AbortSignal): void {
    this.#signal = signal;
  }

  async #judge(square: Square): Promise<Verdict> {
    const verdict = this.#verdicts.get(square) ?? (await this.#context.study.judgeInstead(this.#number, square));
    this.#verdicts.set(square, verdict);
    return verdict;
  }

  #onPuzzleEvent(event: PuzzleEvent): void {
    if (this.#signal?.aborted) return;
    if (event.kind === 'right') this.#context.go.answer(this.#number, event.move.square);
    if (event.kind === 'judged' && !event.correct) {
      this.#lastTry = this.#verdicts.get(event.square);
      const { title, detail } = this.#comment();
      this.#context.say(`${title}. ${detail}`);
    }
    this.#context.redraw();
  }

  #comment(): Comment {
    const { text, words } = this.#context;
    const tried = this.#lastTry;
    if (!tried)
      return { title: text('reviewFind'), detail: text('reviewFindHow', { side: words.side(this.#mistake.side) }) };
    // The outcome's own sentence would name the best move.
    return {
      title: text(tried.loss < this.#mistake.loss ? 'reviewCloser' : 'reviewTryAgain'),
      detail: words.cost(tried),
    };
  }

  #reminder(): string {
    const { text, words } = this.#context;
    const { exact, loss: count } = this.#mistake;
    const cost = text(exact ? 'reviewItsLossExact' : 'reviewItsLoss', { count });
    return sentences(words.played({ ...this.#mistake, passed: null }), cost);
  }

  /** On a try while it lingers, and otherwise on the mistake and each wrong try so far. */
  #crosses(): Mark[] {
    const { cursor, wrongMoves } = this.#puzzle;
    const squares = cursor.isTrying ? [cursor.tried[0].square] : new Set([this.#mistake.square, ...wrongMoves]);
    return [...squares]
      .flatMap((square) => this.#verdicts.get(square) ?? [])
      .filter((verdict) => !isAboutBest(verdict))
      .map((verdict) => ({ square: verdict.square, shape: 'cross', name: this.#context.words.cost(verdict) }));
  }
}
