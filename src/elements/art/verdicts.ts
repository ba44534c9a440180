import { html, type TemplateResult } from 'lit';
import { renderMarkText } from './marks.js';

// The marks that judge a move. They carry their own colours, since they are also drawn outside the board.

export const CROSS_SVG = html`<svg class="cross" viewBox="0 0 100 100" aria-hidden="true">
  <circle cx="50" cy="50" r="27" fill="var(--chalk,#fff)" stroke="var(--night,#0b100f)" stroke-width="4" />
  <path d="m40 40 20 20m0-20L40 60" stroke="var(--_cross,#a51d36)" stroke-width="8" stroke-linecap="round" />
</svg>`;

export const TICK_SVG = html`<svg class="tick" viewBox="0 0 100 100" aria-hidden="true">
  <g fill="var(--mark,#ffcf5c)" stroke="var(--night,#0b100f)">
    <circle cx="50" cy="50" r="27" stroke-width="4" />
    <path d="m37 51 9 9 17-19" stroke-width="8" stroke-linecap="round" stroke-linejoin="round" />
  </g>
</svg>`;

export const renderSquareLabel = (label: string): TemplateResult =>
  html`<svg class="plate" viewBox="0 0 100 100" aria-hidden="true">
    <rect x="7" y="19" width="86" height="62" rx="18" fill="var(--mark)" stroke="none" />
    <g fill="var(--night)" stroke="none">${renderMarkText(label)}</g>
  </svg>`;
