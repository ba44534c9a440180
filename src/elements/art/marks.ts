import { html, nothing, type TemplateResult } from 'lit';

// Each mark has a shape of its own, on a square of 100 units. Colours come from the board's styles.

export const RING_SVG = html`<svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
  <circle cx="50" cy="50" r="46" />
</svg>`;

export const STAR_SVG = html`<svg class="star" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M50 24 58 41 77 43 63 56 66 75 50 66 34 75 37 56 23 43 42 41Z" />
</svg>`;

export const DASHED_RING_SVG = html`<svg class="dashed" viewBox="0 0 100 100" aria-hidden="true">
  <circle cx="50" cy="50" r="42" stroke="var(--night)" stroke-width="11" />
  <circle cx="50" cy="50" r="42" stroke="var(--chalk)" pathLength="24" stroke-dasharray="2 1" />
</svg>`;

/** A few characters. Three are fitted to the width of a piece. */
export const renderMarkText = (label: string): TemplateResult =>
  html`<svg class="label" viewBox="0 0 100 100" aria-hidden="true">
    <text x="50" y="65" textLength=${label.length > 2 ? 72 : nothing} lengthAdjust="spacingAndGlyphs">${label}</text>
  </svg>`;

export const TRIANGLE_SVG = html`<svg class="triangle" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M50 71 29 35h42z" stroke="var(--night)" stroke-width="11" />
  <path d="M50 71 29 35h42z" stroke="var(--cream)" stroke-width="7" />
</svg>`;

/** The stripes are the dashes of one very wide line. They leave a gap around the piece, which is drawn over them. */
export const HATCHING_SVG = html`<svg class="hatching" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M0 0 100 100" stroke="var(--cream)" stroke-width="142" stroke-dasharray="5 9.14" />
  <circle cx="50" cy="50" r="45" fill="var(--night)" stroke="none" />
</svg>`;
