import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderPiece } from '../../art/pieces.js';
import { SPARKLES_SVG } from '../../art/sparkles.js';
import { renderMenuRow } from '../../menu/row.js';
import type { MenuProps } from '../layout.js';

export function renderNookMenu({ text, notice, title, banner, sections, messages }: MenuProps): TemplateResult {
  const name = html`<div class="gems">
      ${renderPiece('nook', 'black')}${renderPiece('nook', 'white')}${SPARKLES_SVG}
    </div>
    <b aria-hidden="true">${text('title')}</b>`;
  // Keyed, so that focus does not stay on a button that now means something else.
  const list = keyed(
    title,
    html`<reversi-menu exportparts="mode" .sections=${sections} .messages=${messages}></reversi-menu>`,
  );
  return html`<div class="hero">
      ${title ? html`<h3>${title}</h3>` : name}
      <p class=${notice ? 'notice' : ''} ?hidden=${!!title && !notice}>${notice ?? text('tagline')}</p>
    </div>
    ${banner && renderMenuRow(text, banner)}
    <div class="sheet" part="sheet">${list}</div>`;
}
