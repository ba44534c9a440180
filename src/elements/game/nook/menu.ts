import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { piece } from '../../art/pieces.js';
import { sparkles } from '../../art/sparkles.js';
import { row } from '../../menu/row.js';
import type { MenuProps } from '../layout.js';

export function menu({ text, notice, title, banner, sections, messages }: MenuProps): TemplateResult {
  const name = html`<div class="gems">${piece('nook', 'black')}${piece('nook', 'white')}${sparkles}</div>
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
    ${banner && row(text, banner)}
    <div class="sheet" part="sheet">${list}</div>`;
}
