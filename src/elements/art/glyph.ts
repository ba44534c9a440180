import { html, type TemplateResult } from 'lit';

/** The path of an arrowhead that points onwards. */
export const NEXT_ICON = 'm9 5 7 7-7 7';

/** The icon of any path in a box of 24 by 24. */
export const renderIconPath = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
