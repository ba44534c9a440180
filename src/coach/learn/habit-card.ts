import { html, nothing, type TemplateResult } from 'lit';
import { NEXT_ICON, renderIconPath } from '../../elements/art/glyph.js';
import { SPOKEN_PAUSE } from '../../elements/shared/pause.js';
import type { HabitTrend } from '../habit/trend.js';
import { IDEAS } from '../ideas/index.js';
import type { LearnText } from './texts.js';

function countOf(text: LearnText, { times: count, games, before }: HabitTrend): string {
  if (before === undefined) return text('habitTimes', { count, games });
  if (before === count) return text('habitSame', { count, games });
  return text(before > count ? 'habitDown' : 'habitUp', { count, games, before });
}

function bars(...counts: number[]): TemplateResult {
  const bar = (count: number): TemplateResult =>
    html`<span>
      ${count}
      <svg viewBox="0 0 16 36"><rect width="16" height="36" rx="3" y=${34 - (34 * count) / Math.max(...counts)} /></svg>
    </span>`;
  return html`<span class="bars" aria-hidden="true">${counts.map(bar)}</span>`;
}

/** With `openLesson`, the card is a button. */
export function renderHabitCard(text: LearnText, habit: HabitTrend, openLesson?: () => void): TemplateResult {
  const content = html`<span class="about">
      <small><b>${text('habitTitle')}</b></small
      >${SPOKEN_PAUSE} <strong>${text(`${IDEAS[habit.idea].textKey}Habit`)}</strong>${SPOKEN_PAUSE}
      <small>${countOf(text, habit)}</small>
    </span>
    ${habit.before === undefined ? nothing : bars(habit.before, habit.times)}`;
  return openLesson
    ? html`<button class="habit" @click=${openLesson}>${content}${renderIconPath(NEXT_ICON)}</button>`
    : html`<p class="habit">${content}</p>`;
}
