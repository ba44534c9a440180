import { html, nothing, type TemplateResult } from 'lit';
import { onStepKey, renderStepButton, type StepDirection } from '../../../elements/article/stepper.js';
import type { Mark } from '../../../model/marks.js';
import type { MoveTreeCursor } from '../../../study/cursor.js';
import { isMistake } from '../verdicts.js';
import { renderAdvantageGraph } from './graph.js';
import type { PageView, ReviewPage, ReviewPageContext } from './page.js';
import { renderActionButton, withBoldSquares } from './parts.js';

const STEP_LABELS = { first: 'First', previous: 'Previous', next: 'Forward', last: 'Last' } as const;

/** The game move by move, each with its verdict. */
export class MoveByMovePage implements ReviewPage {
  readonly #context: ReviewPageContext;
  #cursor: MoveTreeCursor;
  /** A screen reader says each new text of a slider that has focus, so only a step may change it then. */
  #heldText?: string;

  constructor(context: ReviewPageContext, number: number) {
    this.#context = context;
    this.#cursor = context.study.cursor.goTo(number);
  }

  view(): PageView {
    const { study, text, words, go } = this.#context;
    const cursor = this.#cursor;
    const { step, mainLine, lastMove, position } = cursor;
    const { title, detail } = words.comment(step);
    const finding = study.findings?.moves[step - 1];
    const isExplained = !!finding && isMistake(finding);
    const why = renderActionButton({
      label: text('reviewWhy'),
      act: isExplained && (() => go.explain(step)),
      look: 'primary',
    });
    return {
      title: mainLine.length ? words.place(step) : text('reviewPosition'),
      note: [words.colour(lastMove?.side ?? position.turn ?? 'black')],
      stage: { cursor, marks: this.#marks(isExplained), play: (square) => go.explore(cursor.try(square)) },
      sheet: html`${mainLine.length ? this.#buttons() : nothing}
        <div class="verdict">
          <h4>${title}</h4>
          <p>${withBoldSquares(detail)} <b>${study.hasFailed ? text('reviewFailed') : words.standing(step)}</b></p>
        </div>
        ${mainLine.length ? this.#timeline() : nothing}
        <div class="actions">
          ${renderActionButton({ label: text('reviewExplore'), act: () => go.explore(cursor) })}
          ${mainLine.length ? why : nothing}
        </div>`,
    };
  }

  spoken(): string {
    return this.#context.words.spoken(this.#cursor.step);
  }

  enter(): void {
    this.#heldText = undefined;
  }

  onKey(event: KeyboardEvent): void {
    onStepKey(event, this.#cursor, this.#step);
  }

  /** The star is for the side to move, at either end of the game: after a move, the better one may not be legal. */
  #marks(isMistake: boolean): Mark[] {
    const { study, text } = this.#context;
    const { step, mainLine, lastMove } = this.#cursor;
    const best = study.findings && (!step || step === mainLine.length) && study.standings[step]?.best;
    const marks: Mark[] = best ? [{ square: best, shape: 'star', name: text('reviewBestMove') }] : [];
    if (isMistake && lastMove) marks.push({ square: lastMove.square, shape: 'cross', name: text('reviewMistake') });
    return marks;
  }

  #buttons(): TemplateResult {
    const { text } = this.#context;
    const button = (direction: StepDirection): TemplateResult =>
      renderStepButton({
        direction,
        label: text(`review${STEP_LABELS[direction]}`),
        cursor: this.#cursor,
        go: this.#step,
      });
    return html`<div class="steps" data-repeats>${(Object.keys(STEP_LABELS) as StepDirection[]).map(button)}</div>`;
  }

  #timeline(): TemplateResult {
    const { text } = this.#context;
    const cursor = this.#cursor;
    const point = (number: number): void => this.#step(cursor.goTo(number));
    return html`${renderAdvantageGraph(this.#context, cursor.step, { onTap: point, onDrag: point })}
      <input
        type="range"
        class="spoken"
        max=${cursor.mainLine.length}
        .value=${String(cursor.step)}
        aria-label=${text('reviewSlider')}
        aria-valuetext=${this.#heldText ?? this.spoken()}
        @focus=${() => (this.#heldText = this.spoken())}
        @blur=${() => (this.#heldText = undefined)}
        @keydown=${(event: Event) => event.stopPropagation()}
        @input=${({ target }: Event) => this.#slide((target as HTMLInputElement).valueAsNumber)}
      />`;
  }

  readonly #step = (to: MoveTreeCursor): void => {
    if (to === this.#cursor) return;
    this.#cursor = to;
    this.#context.go.rememberStep(to.step);
    this.#context.say(this.spoken());
    this.#context.redraw();
  };

  /** The slider says its own steps. */
  #slide(number: number): void {
    this.#cursor = this.#cursor.goTo(number);
    this.#context.go.rememberStep(number);
    this.#heldText = this.spoken();
    this.#context.redraw();
  }
}
