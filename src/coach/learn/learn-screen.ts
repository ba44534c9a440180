import { html, nothing, type TemplateResult } from 'lit';
import { glyph, NEXT_ICON } from '../../elements/art/glyph.js';
import { controlStyles } from '../../elements/shared/control-styles.js';
import { spokenStyles } from '../../elements/shared/live-region.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { MovableElement } from '../../elements/shared/movable-element.js';
import { SPOKEN_PAUSE } from '../../elements/shared/pause.js';
import type { Messages } from '../../i18n/messages.js';
import type { GameApi, PluginContext } from '../../plugins/plugin.js';
import { today } from '../calendar.js';
import { courseMap, openStep } from '../course/course-map.js';
import { nextButton } from '../course/next-button.js';
import { nextStep } from '../course/progress.js';
import { courseMapStyles, nextButtonStyles } from '../course/styles.js';
import { habitTrendOf } from '../habit/trend.js';
import { pageStyles } from '../../elements/shared/page-styles.js';
import { dueExercises } from '../practice/exercises.js';
import { hasMistakesWaiting } from '../practice/schedule.js';
import { lessonOpener } from '../why/lesson-link.js';
import { habitCard } from './habit-card.js';
import { styles } from './styles.js';
import { ENGLISH } from './texts.js';

interface NextStep {
  title: string;
  note: string;
  go(): unknown;
}

/** The next step, the player's habit and the course. It is private, and lives inside the game. */
export class LearnScreen extends MovableElement {
  static override styles = [spokenStyles, controlStyles, pageStyles, styles, nextButtonStyles, courseMapStyles];
  static override properties = { messages: { attribute: false }, context: { attribute: false } };

  declare messages?: Messages;
  declare context: PluginContext;

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #text = this.#localizer.text;
  readonly #game: GameApi;

  constructor(game: GameApi) {
    super();
    this.#game = game;
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector('h3')?.focus(options);
  }

  protected override render(): TemplateResult {
    const text = this.#text;
    const habit = habitTrendOf(this.context.save);
    // In Firefox, `:lang()` does not see a language that is set outside the shadow root.
    return html`<div class="learn" lang=${this.#localizer.lang} data-localized>
      <h3 tabindex="-1">${text('learnTitle')}</h3>
      ${habit ? habitCard(text, habit, lessonOpener(this.#game, habit.idea)) : nothing}
      <div class="sheet">
        ${this.#nextButton()} ${courseMap(this.#game, this.context)}
        <p>${text('learnHow')}</p>
      </div>
    </div>`;
  }

  /** Practice that is due comes first, then the course, and after the course a round. */
  #nextButton(): TemplateResult {
    const step = nextStep(this.context.save);
    const dueCount = dueExercises(this.context.save, today()).length;
    if (step && !dueCount) return nextButton(step, this.context, () => openStep(this.#game, step));
    const { title, note, go } = this.#practiceStep(dueCount);
    return html`<button class="button primary" @click=${go}>
      <span class="about"><strong>${title}</strong>${SPOKEN_PAUSE} <small>${note}</small></span
      >${glyph(NEXT_ICON)}
    </button>`;
  }

  #practiceStep(count: number): NextStep {
    const [text, game, { save }] = [this.#text, this.#game, this.context];
    if (count)
      return { title: text('learnPractise'), note: text('learnMistakes', { count }), go: () => game.open('practice') };
    const note = text(hasMistakesWaiting(save) ? 'learnNoneDue' : 'learnNoneKept');
    return { title: text('learnPlay'), note, go: () => game.start('rival') };
  }
}
