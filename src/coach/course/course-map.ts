// The course on the Learn screen.
import { html, nothing, type TemplateResult } from 'lit';
import { renderIconPath } from '../../elements/art/glyph.js';
import { SPOKEN_PAUSE } from '../../elements/shared/pause.js';
import { COURSE_TEXTS } from '../../i18n/en/course.js';
import type { GameApi, PluginContext } from '../../plugins/plugin.js';
import { COURSE_CHAPTERS, lessonNumber, type Chapter, type LessonId } from './chapters.js';
import { challengeIcon } from './next-button.js';
import { isChallengeWon, isLessonFinished, nextCourseStep, type CourseStep } from './progress.js';
import { courseStepTitle } from './words.js';

const CHECK = 'm6 12.5 4 4 8-9';

export const openCourseStep = (game: GameApi, step: CourseStep): Promise<boolean> =>
  'lesson' in step ? game.open('lesson', { id: step.lesson }) : game.start(step.challenge);

/** Every chapter, with its lessons and its challenge. All of them can be opened. */
export function renderCourseMap(game: GameApi, context: PluginContext): TemplateResult[] {
  const { save } = context;
  const text = context.translate(COURSE_TEXTS);
  const next = nextCourseStep(save);
  const doneMark = html`<i class="done">${renderIconPath(CHECK)}</i>`;
  const doneWord = html`${SPOKEN_PAUSE}<span class="spoken">${text('courseDone')}</span>`;

  function lessonButton(lesson: LessonId): TemplateResult {
    const isDone = isLessonFinished(save, lesson);
    const isNext = !!next && 'lesson' in next && next.lesson === lesson;
    return html`<button aria-current=${isNext ? 'step' : nothing} @click=${() => openCourseStep(game, { lesson })}>
      ${isDone ? doneMark : html`<i>${lessonNumber(lesson)}</i>`}
      <span>${courseStepTitle({ lesson }, context)}</span>${isDone ? doneWord : nothing}
    </button>`;
  }

  function challengeButton(chapter: Chapter): TemplateResult {
    const { challenge } = chapter;
    const isDone = isChallengeWon(save, chapter);
    return html`<button class="challenge" @click=${() => openCourseStep(game, { challenge })}>
      ${challengeIcon(challenge)}${isDone ? doneMark : nothing}
      <span>${courseStepTitle({ challenge }, context)}</span>${isDone ? doneWord : nothing}
    </button>`;
  }

  return COURSE_CHAPTERS.map(
    (chapter, index) =>
      html`<section class="chapter">
        <h4>${text(chapter.title)}${SPOKEN_PAUSE} <small>${text('courseChapter', { number: index + 1 })}</small></h4>
        <div>${chapter.lessons.map(lessonButton)}${challengeButton(chapter)}</div>
      </section>`,
  );
}
