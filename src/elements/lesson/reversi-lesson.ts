import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { LESSON_TAG_TEXTS } from '../../i18n/en/lesson-tag.js';
import type { Messages } from '../../i18n/messages.js';
import { ignoreSecondTaps } from '../../runtime/double-tap.js';
import { isWholeNumber } from '../../runtime/fields.js';
import { ChildWatcher } from '../article/child-watcher.js';
import { INTRINSIC_WIDTH_SPACER } from '../article/parts.js';
import { articleStyles } from '../article/styles.js';
import { errorStyles, renderErrorBox } from '../board/error-box.js';
import type { PuzzleProgress } from '../puzzle/session.js';
import { asNumber } from '../shared/coerce.js';
import { emit, reportError } from '../shared/events.js';
import { LiveRegion, screenReaderOnlyStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { ValidatedProperties } from '../shared/validated-properties.js';
import { MESSAGES_VALIDATOR, predicateValidator } from '../shared/validators.js';
import { styles } from './styles.js';

/** How a lesson's puzzles went. */
export interface FinishedDetail {
  /** How many wrong moves were tried in all. */
  mistakes: number;
  /** Whether Show me was used in any. */
  shown: boolean;
}

/** A puzzle whose tag is not defined yet has no progress. */
const progressIn = (parent: Element): (PuzzleProgress | undefined)[] =>
  Array.from(parent.querySelectorAll('reversi-puzzle'), ({ progress }) => progress);

/**
 * A lesson in steps. It shows one of its `<section>`s at a time, and Next waits for that section's puzzles.
 *
 * @tag reversi-lesson
 * @slot - The sections. Any other child stays above them at every step.
 * @fires {CustomEvent<FinishedDetail>} reversi-finished - The reader has pressed Finish in the last section.
 * @fires {CustomEvent<{ code: string; message: string }>} reversi-error - It has no sections, or a value was refused.
 * @csspart progress - The number of the step, and its bars.
 * @csspart button - Back and Next.
 * @csspart status - Why Next waits, or that the lesson is finished.
 * @csspart error - Why the lesson cannot be shown.
 */
export class ReversiLesson extends ReparentableElement {
  static override styles = [screenReaderOnlyStyles, errorStyles, articleStyles, styles];
  static override properties = { step: {}, messages: {} };
  /** @internal The sections are hidden through their slots, so that the author's own HTML is never changed. */
  static override shadowRootOptions: ShadowRootInit = { ...LitElement.shadowRootOptions, slotAssignment: 'manual' };

  /** Replaces any text, spoken ones too. A property only. */
  declare messages?: Messages;

  readonly #localizer = new Localizer(this, LESSON_TAG_TEXTS);
  readonly #checked = new ValidatedProperties<{ step: number; messages: Messages }>(this, {
    step: predicateValidator('a whole number from 1', isWholeNumber),
    messages: MESSAGES_VALIDATOR,
  });
  readonly #children = new ChildWatcher(this);
  readonly #liveRegion = new LiveRegion();
  #step: unknown = 1;
  #sections: Element[] = [];
  #index = 0;
  #isFinished = false;
  #isErrorReported = false;

  /** The section on show, counted from 1. It follows the reader. */
  get step(): number {
    return this.#step as number;
  }

  set step(value: number) {
    this.#step = asNumber(value) ?? 1;
  }

  /** Focuses the number of the step, above its section. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#find('.progress')?.focus(options);
  }

  protected override willUpdate(): void {
    this.#checked.refresh();
    this.#sections = [...this.children].filter(({ localName }) => localName === 'section');
    const index = Math.max(Math.min(this.#checked.values.step ?? 1, this.#sections.length) - 1, 0);
    if (index !== this.#index) {
      this.#isFinished = false;
      this.#liveRegion.clear();
    }
    this.#index = index;
    // The section that the host asked for may not have arrived yet.
    if (this.#sections.length && this.#children.isComplete) this.#step = index + 1;
  }

  protected override firstUpdated(): void {
    // The next section is another height, so a second tap would land on its board.
    ignoreSecondTaps(this);
  }

  protected override updated(): void {
    const [lead, ...slots] = this.renderRoot.querySelectorAll('slot');
    const others = [...this.childNodes].filter(
      (node) => node.nodeType !== Node.COMMENT_NODE && node.nodeName !== 'SECTION',
    );
    lead.assign(...(others as Element[]));
    slots.forEach((slot, index) => slot.assign(this.#sections[index]));
    const shouldReport = this.#hasNoSections && !this.#isErrorReported;
    this.#isErrorReported = this.#hasNoSections;
    if (shouldReport) reportError(this, 'bad-lesson', this.#localizer.text('lessonNoSections'));
  }

  protected override render(): TemplateResult {
    const { text } = this.#localizer;
    const hasSteps = this.#sections.length > 0;
    return html`${INTRINSIC_WIDTH_SPACER}<slot></slot>
      ${this.#hasNoSections ? renderErrorBox(text('lessonError'), text('lessonNoSections')) : nothing}
      <div class="root" role="group" aria-label=${text('lessonName')}>
        ${hasSteps ? this.#renderProgress() : nothing}
        ${this.#sections.map((_, index) => html`<slot class=${index === this.#index ? '' : 'other'}></slot>`)}
        ${hasSteps ? this.#renderButtons() : nothing}
      </div>`;
  }

  #renderProgress(): TemplateResult {
    const { text, lang } = this.#localizer;
    const bars = this.#sections.map((_, index) => html`<i class=${index <= this.#index ? 'done' : ''}></i>`);
    // Orca says a focused paragraph twice.
    return html`<div class="progress" part="progress" tabindex="-1" lang=${lang} data-localized>
      ${text('lessonStep', { number: this.#index + 1, total: this.#sections.length })}
      <span class="bars" aria-hidden="true">${bars}</span>
    </div>`;
  }

  #renderButtons(): TemplateResult {
    const { text, lang } = this.#localizer;
    const { isWaiting, isLast, hasReplay } = this.#current();
    // A replay has a Next of its own.
    const next = hasReplay ? 'lessonNextStep' : 'lessonNext';
    const label = this.#isFinished ? 'lessonAgain' : isLast ? 'lessonFinish' : next;
    const status = this.#isFinished ? text('lessonFinished') : isWaiting ? text('lessonWaiting') : '';
    // A replay's own Next is the filled button of its section.
    const isFilled = !isWaiting && !hasReplay && !this.#isFinished;
    return html`<div class="buttons" lang=${lang} data-localized>
        <button class="button" part="button" aria-disabled=${!this.#index} @click=${this.#back}>
          ${text('lessonBack')}
        </button>
        <button
          class="button ${isFilled ? 'filled' : ''}"
          part="button"
          aria-disabled=${isWaiting}
          aria-describedby=${isWaiting ? 'status' : nothing}
          @click=${this.#next}
        >
          ${text(label)}
        </button>
        ${this.#liveRegion.element}
      </div>
      <p id="status" class="status" part="status" lang=${lang} data-localized>${status}</p>`;
  }

  /** An empty tag is no error, since a framework may not have filled it yet. */
  get #hasNoSections(): boolean {
    return !this.#sections.length && this.#children.isComplete && (!!this.children.length || !!this.textContent.trim());
  }

  #current(): { isWaiting: boolean; isLast: boolean; hasReplay: boolean } {
    const section = this.#sections[this.#index];
    return {
      isWaiting: progressIn(section).some((progress) => !progress?.isDone),
      isLast: this.#index === this.#sections.length - 1,
      hasReplay: !!section.querySelector('reversi-replay'),
    };
  }

  #back(): void {
    if (this.#index) this.#show(this.#index - 1);
  }

  #next(): void {
    const { isWaiting, isLast } = this.#current();
    if (isWaiting) this.#liveRegion.say(this.#localizer.text('lessonWaiting'));
    else if (this.#isFinished) this.#restart();
    else if (isLast) this.#finish();
    else this.#show(this.#index + 1);
  }

  /** Focus goes to the top of the new section, from where a screen reader reads on. */
  #show(index: number): void {
    this.step = index + 1;
    this.focus({ preventScroll: true });
    this.#find('.progress')?.scrollIntoView({ block: 'nearest' });
  }

  #finish(): void {
    const puzzles = progressIn(this);
    const mistakes = puzzles.reduce((sum, progress) => sum + (progress?.mistakes ?? 0), 0);
    this.#isFinished = true;
    this.requestUpdate();
    this.#liveRegion.say(this.#localizer.text('lessonFinished'));
    emit(this, 'reversi-finished', { mistakes, shown: puzzles.some((each) => each?.isShown) } satisfies FinishedDetail);
  }

  #restart(): void {
    for (const puzzle of this.querySelectorAll('reversi-puzzle')) puzzle.reset();
    this.#liveRegion.clear();
    this.#isFinished = false;
    this.requestUpdate();
    this.#show(0);
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}
