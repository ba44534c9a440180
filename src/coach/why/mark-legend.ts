import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { groupMarkedRegions } from '../../elements/board/regions.js';
import type { Mark } from '../../model/marks.js';
import type { IdeaText } from '../ideas/idea.js';

/** Small likenesses of the board's marks, in a box of 24 by 24. */
const ICONS = {
  reply: svg`<path d="M12 19 5 7h14z" />`,
  exposed: svg`<path d="M3 10l7-7M3 17 17 3M7 21 21 7M14 21l7-7" />`,
  arrow: svg`<path d="M3 12h17m-6-6 6 6-6 6" />`,
  ring: svg`<circle cx="12" cy="12" r="9" pathLength="18" stroke-dasharray="1.6 1.4" />`,
  star: svg`<path d="m12 3.5 2.7 5.5 6 .9-4.4 4.2 1.1 6-5.4-2.8-5.4 2.8 1.1-6L3.3 9.9l6-.9z" class="accent" />`,
  odd: svg`<rect x="3" y="3" width="18" height="18" rx="4" class="accent" />`,
  even: svg`<rect x="3" y="3" width="18" height="18" rx="4" stroke-dasharray="2 4" />`,
};

/** What each kind of mark on a board means. A ring or a star goes by its `name`. */
export function renderMarkLegend(text: IdeaText, marks: readonly Mark[]): TemplateResult {
  const items = new Map<string, SVGTemplateResult>();
  for (const { shape, name } of marks) {
    if (shape === 'reply') items.set(text('markReply'), ICONS.reply);
    if (shape === 'exposed') items.set(text('markExposed'), ICONS.exposed);
    if (shape === 'arrow') items.set(text('markArrow'), ICONS.arrow);
    if (name && (shape === 'ring' || shape === 'star')) items.set(name, ICONS[shape]);
  }
  for (const { length } of groupMarkedRegions(marks))
    items.set(text(length % 2 ? 'markOdd' : 'markEven'), length % 2 ? ICONS.odd : ICONS.even);
  // The marks are spoken, so the key is for the eye alone.
  return html`<ul class="key" aria-hidden="true">
    ${[...items].map(([name, icon]) => html`<li><svg class="icon" viewBox="0 0 24 24">${icon}</svg>${name}</li>`)}
  </ul>`;
}
