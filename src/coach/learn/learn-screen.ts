import { html, nothing, type TemplateResult } from 'lit';
import { NEXT_ICON, renderIconPath } from '../../elements/art/glyph.js';
import { controlStyles } from '../../elements/shared/control-styles.js';
import { screenReaderOnlyStyles } from '../../elements/shared/live-region.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { pageStyles } from '../../elements/shared/page-styles.js';
import { SPOKEN_PAUSE } from '../../elements/shared/pause.js';
import { PluginScreen } from '../../elements/shared/plugin-screen.js';
import { today } from '../calendar.js';
import { openCourseStep, renderCourseMap } from '../course/course-map.js';
import { renderNextStepButton } from '../course/next-button.js';
import { nextCourseStep } from '../course/progress.js';
import { courseMapStyles, nextButtonStyles } from '../course/styles.js';
import { habitTrendOf } from '../habit/trend.js';
import { dueExercises } from '../practice/exercises.js';
import { hasMistakesWaiting } from '../practice/schedule.js';
import { lessonOpener } from '../why/lesson-link.js';
import { renderHabitCard } from './habit-card.js';
import { styles } from './styles.js';
import { ENGLISH } from './texts.js';

interface NextStep {
  title: string;
  note: string;
  go(): unknown;
}

/** The next step, the player's habit and the course. */
export class LearnScreen extends PluginScreen {
  static override styles = [
    screenReaderOnlyStyles,
    controlStyles,
    pageStyles,
    styles,
    nextButtonStyles,
    courseMapStyles,
  ];

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #text = this.#localizer.text;

  protected override render(): TemplateResult {
    const text = this.#text;
    const habit = habitTrendOf(this.context.save);
    // In Firefox, `:lang()` does not see a language that is set outside the shadow root.
    return html`<div class="learn" lang=${this.#localizer.lang} data-localized>
      <h3 tabindex="-1">${text('learnTitle')}</h3>
      ${habit ? renderHabitCard(text, habit, lessonOpener(this.game, habit.idea)) : nothing}
      <div class="sheet">
        ${this.#nextButton()} ${renderCourseMap(this.game, this.context)}
        <p>${text('learnHow')}</p>
      </div>
    </div>`;
  }

  /** Practice that is due comes first, then the course, and after the course a round. */
  #nextButton(): TemplateResult {
    const step = nextCourseStep(this.context.save);
    const dueCount = dueExercises(this.context.save, today()).length;
    if (step && !dueCount) return renderNextStepButton(step, this.context, () => openCourseStep(this.game, step));
    const { title, note, go } = this.#practiceStep(dueCount);
    return html`<button class="button primary" @click=${go}>
      <span class="about"><strong>${title}</strong>${SPOKEN_PAUSE} <small>${note}</small></span
      >${renderIconPath(NEXT_ICON)}
    </button>`;
  }

  #practiceStep(count: number): NextStep {
    const [text, game, { save }] = [this.#text, this.game, this.context];
    if (count)
      return { title: text('learnPractise'), note: text('learnMistakes', { count }), go: () => game.open('practice') };
    const note = text(hasMistakesWaiting(save) ? 'learnNoneDue' : 'learnNoneKept');
    return { title: text('learnPlay'), note, go: () => game.start('rival') };
  }
}
