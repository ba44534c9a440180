import { html, type TemplateResult } from 'lit';
import { piece } from '../../art/pieces.js';
import { sparkles } from '../../art/sparkles.js';
import type { ModeDetail } from '../../menu/reversi-menu.js';
import type { MenuProps } from '../layout.js';

export function menu({ text, notice, records, offer, rows, messages, onMode }: MenuProps): TemplateResult {
  return html`<div class="hero">
      <div class="gems">${piece('nook', 'black')}${piece('nook', 'white')}${sparkles}</div>
      <b aria-hidden="true">${text('title')}</b>
      <p class=${notice ? 'notice' : ''}>${notice ?? text('tagline')}</p>
    </div>
    <div class="sheet" part="sheet">
      <reversi-menu
        exportparts="mode"
        .records=${records}
        .offer=${offer}
        .rows=${rows}
        .messages=${messages}
        @reversi-mode=${({ detail }: CustomEvent<ModeDetail>) => onMode(detail.mode)}
      ></reversi-menu>
    </div>`;
}
