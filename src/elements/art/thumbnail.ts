import { html, type TemplateResult } from 'lit';

/** A position in small: a dot for each piece. */
export function renderBoardThumbnail(position: string): TemplateResult {
  const dots = (piece: string): string =>
    Array.from(position.slice(0, 64), (cell, at) => (cell === piece ? `M${at % 8} ${at >> 3}h0` : '')).join('');
  return html`<svg class="thumbnail" viewBox="-1 -1 9 9" stroke-width="0.85" stroke-linecap="round" aria-hidden="true">
    <path stroke="#ea2f45" d=${dots('X')} />
    <path stroke="#94ccff" d=${dots('O')} />
  </svg>`;
}
