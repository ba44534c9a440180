import { html, nothing } from 'lit';
import { RING_SVG } from '../../../elements/art/marks.js';
import { CROSS_SVG } from '../../../elements/art/verdicts.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import { BetterMoveQuiz } from '../../why/better-move-quiz.js';
import type { MoveComment } from '../commentary.js';
import type { AnalysedMove } from '../review-game.js';
import type { PageView, ReviewPage, ReviewPageContext } from './page.js';
import { renderActionButton, renderMarkSwatch, withBoldSquares } from './parts.js';
import { analysedMoveAt, betterMove, renderGameOverview, turningPointHeading } from './turning-point.js';

/** The board before a mistake of the game, on which to find a better move. */
export class QuestionPage implements ReviewPage {
  readonly #context: ReviewPageContext;
  readonly #number: number;
  readonly #mistake: AnalysedMove;
  readonly #question: BetterMoveQuiz;

  constructor(context: ReviewPageContext, number: number) {
    const { study, text, go, say, redraw } = context;
    this.#context = context;
    this.#number = number;
    this.#mistake = analysedMoveAt(context, number);
    this.#question = new BetterMoveQuiz({
      before: study.cursor.goTo(number - 1),
      loss: this.#mistake.loss,
      better: betterMove(this.#mistake),
      judge: async (square) => (square === this.#mistake.square ? this.#mistake : study.judgeInstead(number, square)),
      onRight: (square) => go.answer(number, square),
      text,
      say,
      redraw,
    });
  }

  view(): PageView {
    const { text, words, go } = this.#context;
    const stage = this.#question.board(this.#mistake);
    const { title, detail } = this.#comment();
    const previous = stage.cursor.stopTrying().lastMove;
    return {
      ...turningPointHeading(this.#context, this.#number),
      isBrief: true,
      stage,
      sheet: html`<h4>${title}</h4>
        <p class="detail">${withBoldSquares(detail)}</p>
        <ul class="legend">
          ${previous ? html`<li>${renderMarkSwatch(RING_SVG)}<span>${withBoldSquares(words.played(previous))}</span></li>` : nothing}
          <li>${renderMarkSwatch(CROSS_SVG)}<span>${withBoldSquares(this.#reminder())}</span></li>
        </ul>
        ${renderGameOverview(this.#context, this.#number)}
        <div class="actions">
          ${renderActionButton({ label: text('reviewSkip'), act: () => go.onFrom(this.#number) })}
          ${renderActionButton({ label: text('reviewShowMe'), act: () => go.answer(this.#number) })}
        </div>`,
    };
  }

  spoken(): string {
    const { text, words } = this.#context;
    const { title, detail } = this.#comment();
    const place = `${text('reviewAt', { number: this.#number })}.`;
    return joinSentences(place, this.#reminder(), `${title}.`, detail, words.colour(this.#mistake.side));
  }

  enter(signal: AbortSignal): void {
    this.#question.enter(signal);
  }

  #comment(): MoveComment {
    const { text, words } = this.#context;
    const detail = text('reviewFindHow', { side: words.side(this.#mistake.side) });
    return this.#question.comment ?? { title: text('reviewFind'), detail };
  }

  #reminder(): string {
    const { text, words } = this.#context;
    const { exact, loss: count } = this.#mistake;
    const cost = text(exact ? 'reviewItsLossExact' : 'reviewItsLoss', { count });
    return joinSentences(words.played({ ...this.#mistake, passed: null }), cost);
  }
}
