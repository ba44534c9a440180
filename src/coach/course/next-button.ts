import { html, type TemplateResult } from 'lit';
import { NEXT_ICON, renderIconPath } from '../../elements/art/glyph.js';
import { renderPiece } from '../../elements/art/pieces.js';
import { SPOKEN_PAUSE } from '../../elements/shared/pause.js';
import { COURSE_TEXTS } from '../../i18n/en/course.js';
import type { PluginContext } from '../../plugins/plugin.js';
import { COURSE_CHAPTERS, lessonNumber, type Chapter } from './chapters.js';
import type { CourseStep } from './progress.js';
import { courseStepTitle } from './words.js';

/** A level's picture, as the menu has it: one gem for Easy, and one more for each level after it. */
export function challengeIcon(challenge: Chapter['challenge']): TemplateResult {
  const chapters = COURSE_CHAPTERS.slice(0, COURSE_CHAPTERS.findIndex((each) => each.challenge === challenge) + 1);
  return html`<span class="course-chip">${chapters.map(() => renderPiece('nook', 'white'))}</span>`;
}

/** The filled button that leads to the next lesson or challenge. */
export function renderNextStepButton(step: CourseStep, context: PluginContext, go: () => unknown): TemplateResult {
  const text = context.translate(COURSE_TEXTS);
  const icon =
    'lesson' in step
      ? html`<span class="course-chip"
          ><small>${text('courseLesson')}</small> <b class="course-number">${lessonNumber(step.lesson)}</b></span
        >`
      : challengeIcon(step.challenge);
  return html`<button class="button primary course-next" @click=${go}>
    ${icon}${SPOKEN_PAUSE}
    <span class="course-about">
      <strong>${courseStepTitle(step, context)}</strong>${SPOKEN_PAUSE}
      <small>${text('lesson' in step ? 'courseMinutes' : 'courseChallenge')}</small>
    </span>
    ${renderIconPath(NEXT_ICON)}
  </button>`;
}
