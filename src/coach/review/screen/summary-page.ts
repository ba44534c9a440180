import { html, nothing, type TemplateResult } from 'lit';
import { SPOKEN_PAUSE } from '../../../elements/shared/pause.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import { otherSide, type Side } from '../../../engine/notation.js';
import { openingName } from '../openings.js';
import { renderAdvantageGraph } from './graph.js';
import type { PageView, ReviewPage, ReviewPageContext } from './page.js';
import { renderActionButton } from './parts.js';
import { renderTurningPoints } from './point-list.js';

/** Where a review opens: the result, each side's accuracy, the graph and the turning points. */
export class SummaryPage implements ReviewPage {
  readonly #context: ReviewPageContext;
  readonly #opponent?: string;

  /** @param opponent What the computer was called, if it played. */
  constructor(context: ReviewPageContext, opponent?: string) {
    this.#context = context;
    this.#opponent = opponent;
  }

  view(): PageView {
    const { study, text, words, go } = this.#context;
    const { learner, opening } = study;
    return {
      title: this.#result(),
      note: [
        learner ? this.#opponent : words.colour('black'),
        opening && text('reviewOpening', { name: openingName(text, opening) }),
      ],
      stage: html`<div class="cards">${this.#sides.map((side) => this.#card(side))}</div>`,
      sheet: html`<p class="takeaway">${words.takeaway}</p>
        ${renderAdvantageGraph(this.#context, undefined, { onTap: go.steps })}
        <h4>${text('reviewPoints')}</h4>
        <div class="found">${this.#found()}</div>
        <div class="actions stacked">${this.#actions()}</div>`,
    };
  }

  spoken(): string {
    const { study, text, words } = this.#context;
    const { findings, points } = study;
    if (!findings) return text(study.hasFailed ? 'reviewFailed' : 'reviewWorking');
    return joinSentences(
      ...this.#sides.map((side) => `${this.#label(side)} ${findings.review.accuracy[side]}.`),
      words.takeaway,
      points.length ? text('reviewFound', { count: points.length }) : text('reviewNoPoints'),
    );
  }

  get #sides(): Side[] {
    const first = this.#context.study.learner ?? 'black';
    return [first, otherSide(first)];
  }

  /** The turning points come first, and after them another round. */
  #actions(): TemplateResult[] {
    const { study, text, go, playAgain } = this.#context;
    const { learner, findings, hasFailed, points, hasSeenPoints } = study;
    const steps = (look: '' | 'primary'): TemplateResult =>
      renderActionButton({ label: text('reviewSteps'), act: () => go.steps(0), look });
    if (hasSeenPoints && playAgain)
      return [renderActionButton({ label: text('playAgain'), act: playAgain, look: 'primary' }), steps('')];
    const isLessonless = hasFailed || (findings && !points.length);
    const learn = renderActionButton({
      label: text(learner ? 'reviewLearn' : 'reviewLearnAll'),
      act: points.length > 0 && (() => go.ask(points[0])),
      // It keeps its room, so that nothing under it moves when the analysis ends.
      look: isLessonless ? 'unused' : hasSeenPoints ? '' : 'primary',
    });
    return [learn, steps(isLessonless || hasSeenPoints ? 'primary' : '')];
  }

  #result(): string {
    const { study, text, words } = this.#context;
    const { position } = study.cursor.goTo(Infinity);
    if (position.turn) return text('reviewUnfinished');
    const count = position.count();
    const winner = count.black > count.white ? 'black' : 'white';
    const first = study.learner ?? winner;
    const score = text('countPair', { first: count[first], second: count[otherSide(first)] });
    if (count.black === count.white) return text('reviewDrawn', { score });
    if (!study.learner) return text('reviewTheyWon', { name: words.side(winner), score });
    return text(first === winner ? 'reviewYouWon' : 'reviewYouLost', { score });
  }

  #label(side: Side): string {
    const { study, text, words } = this.#context;
    if (side === study.learner) return text('reviewYourAccuracy');
    return text('reviewAccuracy', { name: words.player(side, 'computer') });
  }

  #card(side: Side): TemplateResult {
    const { study, text } = this.#context;
    const review = study.findings?.review;
    const count = review?.moves.filter((move) => move.mistake && move.side === side).length ?? 0;
    return html`<p class="card">
      <b>${this.#label(side)}</b>
      <span><strong>${review?.accuracy[side] ?? '–'}</strong> ${text('reviewOutOf')}${SPOKEN_PAUSE}</span>
      <span class=${review ? nothing : 'unused'}>${text('reviewMistakes', { count })}</span>
    </p>`;
  }

  #found(): TemplateResult {
    const { study, text } = this.#context;
    if (study.hasFailed) return html`<p>${text('reviewFailed')}</p>`;
    if (!study.findings)
      return html`<label>${text('reviewWorking')}<progress value=${study.progress}></progress></label>`;
    return study.points.length ? renderTurningPoints(this.#context) : html`<p>${text('reviewNoPoints')}</p>`;
  }
}
