import { html, type TemplateResult } from 'lit';
import { emit } from '../../elements/shared/events.js';
import type { GameApi } from '../../plugins/plugin.js';
import { today } from '../calendar.js';
import type { ReviewSearcher } from '../review/move-scores.js';
import type { ReviewPage } from '../review/screen/page.js';
import { PageFrame } from '../review/screen/page-frame.js';
import { renderActionButton } from '../review/screen/parts.js';
import { MistakeExercisePage } from './exercise-page.js';
import { dueExercises, type MistakeExercise } from './exercises.js';
import { countPractisedOn, recordPracticeAttempt } from './schedule.js';

/** The player's own mistakes that were due when the screen opened, one after another. */
export class PracticeScreen extends PageFrame {
  readonly #searches: ReviewSearcher;
  #exercises?: MistakeExercise[];
  /** How many were practised today before the screen opened, such as before a reload. */
  #doneBefore = 0;
  #index = 0;
  #solved = 0;
  #page?: ReviewPage;
  #visit?: AbortController;

  constructor(game: GameApi, searches: ReviewSearcher) {
    super(game);
    this.#searches = searches;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#enter();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#visit?.abort();
  }

  protected override willUpdate(): void {
    if (this.#exercises) return;
    this.#exercises = dueExercises(this.context.save, today());
    this.#doneBefore = countPractisedOn(this.context.save, today());
    this.#show(0);
  }

  protected override render(): TemplateResult {
    return this.renderPage(this.#page, { you: this.#exercises?.at(this.#index)?.reason.played[0].side });
  }

  #show(index: number): void {
    const exercises = this.#exercises ?? [];
    const exercise = exercises.at(index);
    this.#index = index;
    this.#page = exercise ? this.#exercisePage(exercise, exercises.length) : this.#endPage(exercises.length);
    this.#onTurn();
  }

  #enter(): void {
    this.#visit?.abort();
    this.#visit = new AbortController();
    this.#page?.enter?.(this.#visit.signal);
  }

  #onTurn(): void {
    this.#enter();
    this.requestUpdate();
    if (this.#page) this.announce(this.#page);
  }

  #exercisePage(exercise: MistakeExercise, total: number): ReviewPage {
    const { id } = exercise.mistake;
    const number = this.#index + 1;
    return new MistakeExercisePage({
      exercise,
      number: this.#doneBefore + number,
      total: this.#doneBefore + total,
      game: this.game,
      searches: this.#searches,
      localizer: this.localizer,
      modeName: this.context.modeName,
      redraw: () => this.requestUpdate(),
      onFirstTry: (isRight) => {
        if (isRight) this.#solved++;
        void this.game.write((save) => ({ entries: recordPracticeAttempt(save, id, isRight, today()) }));
      },
      onAnswered: (mistakes, shown) => {
        emit(this, 'reversi-progress', { kind: 'practice', id, mistakes, shown });
        this.#onTurn();
      },
      onNext: () => this.#show(number),
    });
  }

  #endPage(total: number): ReviewPage {
    const { text, game } = this;
    const spoken = (): string =>
      total ? text('practiceResult', { count: this.#solved, total }) : text('practiceNoneDue');
    return {
      spoken,
      view: () => ({
        title: text(total ? 'practiceDone' : 'practiceTitle'),
        note: [],
        stage: html`<div class="cards"></div>`,
        sheet: html`<h4>${spoken()}</h4>
          <p>${text('practiceReturns')}</p>
          <div class="actions">
            ${renderActionButton({ label: text('reviewDone'), act: () => void game.back(), look: 'primary' })}
          </div>`,
      }),
    };
  }
}
