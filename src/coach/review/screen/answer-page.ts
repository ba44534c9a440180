import { html, type TemplateResult } from 'lit';
import type { Square } from '../../../engine/notation.js';
import { ideaOfReason } from '../../ideas/index.js';
import { explanationTitle, MistakeExplainer } from '../../why/mistake-explainer.js';
import type { PageView, ReviewPage, ReviewPageContext } from './page.js';
import { renderActionButton } from './parts.js';
import { analysedMoveAt, betterMove, renderGameOverview } from './turning-point.js';

interface AnswerOptions {
  /** The right move that was tried, if one was. */
  found?: Square;
  /** Whether it is a part of the lesson, or was asked for while stepping through. */
  from: 'lesson' | 'steps';
}

/** Why a move of the game was a mistake. */
export class AnswerPage implements ReviewPage {
  readonly #context: ReviewPageContext;
  readonly #number: number;
  readonly #options: AnswerOptions;
  readonly #why: MistakeExplainer;

  constructor(context: ReviewPageContext, number: number, options: AnswerOptions) {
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
    const explore = renderActionButton({ label: text('reviewExplore'), act: () => go.explore(stage.cursor.try()) });
    const lesson = mistake.reason && lessonLink(ideaOfReason(mistake.reason.code));
    return {
      title: explanationTitle(text, betterMove(mistake), this.#options.found),
      note: [text('reviewAt', { number: this.#number }), words.colour(mistake.side)],
      isBrief: true,
      stage,
      sheet: html`${this.#why.sheet} ${renderGameOverview(this.#context, this.#number)}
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
      return renderActionButton({ label: text('reviewBack'), act: go.back, look: 'primary' });
    const label = text(this.#number === study.points.at(-1) ? 'reviewDone' : 'whyNext');
    return renderActionButton({ label, act: () => go.onFrom(this.#number), look: 'primary' });
  }
}
