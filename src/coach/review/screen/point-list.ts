import { html, type TemplateResult } from 'lit';
import { glyph, NEXT_ICON } from '../../../elements/art/glyph.js';
import type { PageContext } from './page.js';

/** The turning points, each of which opens its part of the lesson. */
export function turningPointList({ study, text, words, go }: PageContext, current?: number): TemplateResult {
  const moves = study.findings?.moves ?? [];
  const item = (number: number): TemplateResult => {
    const move = moves[number - 1];
    const cost = text(move.exact ? 'reviewLostExact' : 'reviewLost', { square: move.square, count: move.loss });
    return html`<li>
      <button aria-current=${number === current} @click=${() => go.ask(number)}>
        <i>${number}</i> <span><b>${words.heading(move)}</b> <small>${cost}</small></span> ${glyph(NEXT_ICON)}
      </button>
    </li>`;
  };
  return html`<ol class="points">
    ${study.points.map(item)}
  </ol>`;
}
