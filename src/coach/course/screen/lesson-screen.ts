import { html, nothing, type TemplateResult } from 'lit';
import { COIN_SVG } from '../../../elements/art/coin.js';
import { TICK_SVG } from '../../../elements/art/verdicts.js';
import { emit } from '../../../elements/shared/events.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import { asRecord, wholeNumberOr } from '../../../runtime/fields.js';
import type { PageView, ReviewPage } from '../../review/screen/page.js';
import { PageFrame } from '../../review/screen/page-frame.js';
import { renderActionButton } from '../../review/screen/parts.js';
import { isLessonId, LESSON_IDS, lessonNumber, type LessonId } from '../chapters.js';
import { isExercise } from '../lesson.js';
import { LESSONS } from '../lessons/index.js';
import { renderNextStepButton } from '../next-button.js';
import { nextCourseStep, recordFinishedLesson, type CourseStep } from '../progress.js';
import { nextButtonStyles } from '../styles.js';
import { loadCourseTexts } from '../texts/index.js';
import type { CourseTexts, LessonStepTexts } from '../texts/types.js';
import { courseStepTitle } from '../words.js';
import { ExamplePage } from './example-page.js';
import { ExercisePage } from './exercise-page.js';
import type { LessonStepContext } from './step-page.js';
import { styles } from './styles.js';
import { ENGLISH } from './texts.js';

/**
 * One lesson, a step at a time. Its state is `{ id, step }`, with steps counted from 0. The step after the last is the
 * lesson's end.
 */
export class LessonScreen extends PageFrame {
  static override styles = [...PageFrame.styles, nextButtonStyles, styles];

  readonly #text = this.localizer.translate(ENGLISH);
  #words?: CourseTexts;
  /** The language that `#words` is in, or is being fetched in. */
  #lang?: string;
  #fetching?: Promise<void>;
  #id?: LessonId;
  #steps: ReviewPage[] = [];
  #page?: ReviewPage;
  #visit?: AbortController;
  #coinsWon = 0;
  #wantsFocus = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leave();
  }

  override focus(options?: FocusOptions): void {
    super.focus(options);
    this.#wantsFocus = !this.#page;
  }

  /** The screen is complete once its words have arrived and are drawn. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#fetching;
    return super.getUpdateComplete();
  }

  protected override willUpdate(): void {
    if (this.#lang !== this.localizer.lang) this.#fetching = this.#fetchWords(this.localizer.lang);
    if (!this.#words || !this.isConnected) return;
    const state = asRecord(this.state);
    const id = isLessonId(state.id) ? state.id : LESSON_IDS[0];
    const isRepeated = !wholeNumberOr(state.step) && this.#page === this.#steps.at(-1);
    if (id !== this.#id || isRepeated) this.#open(id, this.#words);
    const page = this.#steps[Math.min(wholeNumberOr(state.step), this.#steps.length - 1)];
    if (page === this.#page) return;
    this.#leave();
    this.#page = page;
    this.#visit = new AbortController();
    page.enter?.(this.#visit.signal);
    void this.updateComplete.then(() => this.#introduce(page));
  }

  protected override render(): TemplateResult {
    return this.renderPage(this.#page, { you: 'black' });
  }

  async #fetchWords(lang: string): Promise<void> {
    this.#lang = lang;
    const words = await loadCourseTexts(lang);
    if (lang === this.#lang) this.#words = words;
    this.requestUpdate();
  }

  #leave(): void {
    this.#visit?.abort();
    this.#page = undefined;
  }

  #introduce(page: ReviewPage): void {
    if (page !== this.#page) return;
    if (this.#wantsFocus) this.focus({ preventScroll: true });
    // The prize may have been said just before the lesson's end is.
    this.announce(page, { keepsSaid: page === this.#steps.at(-1) });
  }

  #open(id: LessonId, firstWords: CourseTexts): void {
    const steps = Object.entries(LESSONS[id]);
    const words = (): CourseTexts => this.#words ?? firstWords;
    const go = (step: number): void => void this.game.replace({ id, step });
    const pages = steps.map(([name, step], index) => {
      const context: LessonStepContext = {
        text: this.#text,
        words,
        stepWords: () => asRecord(words().lessons[id])[name] as LessonStepTexts,
        lessonTitle: () => courseStepTitle({ lesson: id }, this.context),
        place: () => this.#text('lessonStep', { number: index + 1, total: steps.length }),
        isCounted: step.isCounted,
        back: index ? () => go(index - 1) : undefined,
        next: () => {
          // Focus waits on the title, since the button that has it may go.
          this.focus({ preventScroll: true });
          if (index === steps.length - 1) void this.#finish(id);
          go(index + 1);
        },
        say: (text) => this.#page === pages[index] && this.game.say(text),
        focusBoard: () => this.find('reversi-board')?.focus({ preventScroll: true }),
        redraw: () => this.requestUpdate(),
      };
      return isExercise(step) ? new ExercisePage(step, context) : new ExamplePage(step, context);
    }) as ReviewPage[];
    this.#id = id;
    this.#coinsWon = 0;
    this.#steps = [...pages, this.#endPage(id, pages[pages.length - 1], words)];
  }

  async #finish(id: LessonId): Promise<void> {
    const puzzles = this.#steps.flatMap((page) => (page instanceof ExercisePage ? page.puzzle : []));
    const mistakes = puzzles.reduce((sum, puzzle) => sum + puzzle.mistakes, 0);
    let coins = 0;
    await this.game.write((save) => {
      const change = recordFinishedLesson(save, id, this.context.pricing, this.game.storageKey);
      coins = change?.prize?.amount ?? 0;
      return change;
    });
    emit(this, 'reversi-progress', { kind: 'lesson', id, mistakes, shown: puzzles.some(({ isShown }) => isShown) });
    if (id !== this.#id) return;
    this.#coinsWon = coins;
    this.requestUpdate();
    await this.updateComplete;
    if (coins) this.game.say(this.#text('courseWon', { count: coins }));
  }

  /** The last step's board stays, under the line to remember. */
  #endPage(id: LessonId, last: ReviewPage, words: () => CourseTexts): ReviewPage {
    const text = this.#text;
    const title = (): string => text('courseFinished', { number: lessonNumber(id) });
    const prize = (count: number): TemplateResult =>
      html`<small role="img" aria-label=${text('courseWon', { count })}>${COIN_SVG}+${count}</small>`;
    const view = (): PageView => {
      const { stage, ...rest } = last.view();
      const next = nextCourseStep(this.context.save, id);
      return {
        ...rest,
        note: [text('courseDone')],
        stage: 'cursor' in stage ? { ...stage, isWaiting: true, tap: undefined } : stage,
        sheet: html`<h4>${TICK_SVG}${title()}${this.#coinsWon ? prize(this.#coinsWon) : nothing}</h4>
          <p class="remember">
            <b>${text('courseRemember')}</b> <i lang=${words().lang}>${words().lessons[id].remember}</i>
          </p>
          <div class="actions">
            ${
              next
                ? renderNextStepButton(next, this.context, () => this.#goOn(next))
                : renderActionButton({ label: text('reviewDone'), act: () => void this.game.back(), look: 'primary' })
            }
          </div>`,
      };
    };
    return { view, spoken: () => joinSentences(`${title()}.`, text('courseRemember'), words().lessons[id].remember) };
  }

  #goOn(step: CourseStep): Promise<boolean> {
    return 'lesson' in step ? this.game.replace({ id: step.lesson }) : this.game.start(step.challenge);
  }
}
