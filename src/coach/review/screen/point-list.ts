import { html, type TemplateResult } from 'lit';
import { NEXT_ICON, renderIconPath } from '../../../elements/art/glyph.js';
import type { ReviewPageContext } from './page.js';

/** The turning points, each of which opens its part of the lesson. */
export function renderTurningPoints({ study, text, words, go }: ReviewPageContext, current?: number): TemplateResult {
  const moves = study.findings?.moves ?? [];
  const item = (number: number): TemplateResult => {
    const move = moves[number - 1];
    const cost = text(move.exact ? 'reviewLostExact' : 'reviewLost', { square: move.square, count: move.loss });
    return html`<li>
      <button aria-current=${number === current} @click=${() => go.ask(number)}>
        <i>${number}</i> <span><b>${words.heading(move)}</b> <small>${cost}</small></span> ${renderIconPath(NEXT_ICON)}
      </button>
    </li>`;
  };
  return html`<ol class="points">
    ${study.points.map(item)}
  </ol>`;
}
