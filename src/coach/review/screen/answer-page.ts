import { html, type TemplateResult } from 'lit';
import type { Square } from '../../../engine/notation.js';
import { ideaOf } from '../../ideas/index.js';
import { answerTitle, MistakeExplainer } from '../../why/why.js';
import type { PageContext, PageView, ReviewPage } from './page.js';
import { actionButton } from './parts.js';
import { betterMove, analysedMoveAt, overview } from './turning-point.js';

interface AnswerOptions {
  /** The right move that was tried, if one was. */
  found?: Square;
  /** Whether it is a part of the lesson, or was asked for while stepping through. */
  from: 'lesson' | 'steps';
}

/** Why a move of the game was a mistake. */
export class AnswerPage implements ReviewPage {
  readonly #context: PageContext;
  readonly #number: number;
  readonly #options: AnswerOptions;
  readonly #why: MistakeExplainer;

  constructor(context: PageContext, number: number, options: AnswerOptions) {
    const { study, text, words, say, redraw } = context;
    const mistake = analysedMoveAt(context, number);
    this.#context = context;
    this.#number = number;
    this.#options = options;
    this.#why = new MistakeExplainer({
      before: study.cursor.goTo(number - 1),
      squares: { played: mistake.square, better: betterMove(mistake) },
      found: options.found,
      explain: () => words.explanation(mistake),
      isOwn: mistake.side === study.learner,
      text,
      sideName: (side) => words.pieces(side),
      say,
      redraw,
    });
  }

  view(): PageView {
    const { text, words, go, lessonLink } = this.#context;
    const mistake = analysedMoveAt(this.#context, this.#number);
    const stage = this.#why.board;
    const explore = actionButton({ label: text('reviewExplore'), act: () => go.explore(stage.cursor.try()) });
    const lesson = mistake.reason && lessonLink(ideaOf(mistake.reason.code));
    return {
      title: answerTitle(text, betterMove(mistake), this.#options.found),
      note: [text('reviewAt', { number: this.#number }), words.colour(mistake.side)],
      isBrief: true,
      stage,
      sheet: html`${this.#why.sheet} ${overview(this.#context, this.#number)}
        <div class="actions">${lesson ?? explore} ${this.#onward()}</div>`,
    };
  }

  spoken(): string {
    return this.#why.spoken;
  }

  enter(signal: AbortSignal): void {
    this.#why.enter(signal);
  }

  #onward(): TemplateResult {
    const { study, text, go } = this.#context;
    if (this.#options.from === 'steps')
      return actionButton({ label: text('reviewBack'), act: go.back, look: 'primary' });
    const label = text(this.#number === study.points.at(-1) ? 'reviewDone' : 'whyNext');
    return actionButton({ label, act: () => go.onFrom(this.#number), look: 'primary' });
  }
}
