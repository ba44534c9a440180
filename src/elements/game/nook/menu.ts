import { html, type TemplateResult } from 'lit';
import { piece } from '../../art/pieces.js';
import { sparkles } from '../../art/sparkles.js';
import type { ModeDetail } from '../../menu/reversi-menu.js';
import { pluginRow, row } from '../../menu/row.js';
import type { MenuProps } from '../layout.js';

export function menu({ text, notice, records, offer, messages, onMode }: MenuProps): TemplateResult {
  const above = offer.coach?.above;
  return html`<div class="hero">
      <div class="gems">${piece('nook', 'black')}${piece('nook', 'white')}${sparkles}</div>
      <b aria-hidden="true">${text('title')}</b>
      <p class=${notice ? 'notice' : ''}>${notice ?? text('tagline')}</p>
    </div>
    ${above && row(text, { ...pluginRow(above.row), kind: 'above', choose: above.choose })}
    <div class="sheet" part="sheet">
      <reversi-menu
        exportparts="mode"
        .records=${records}
        .offer=${offer}
        .messages=${messages}
        @reversi-mode=${({ detail }: CustomEvent<ModeDetail>) => onMode(detail.mode)}
      ></reversi-menu>
    </div>`;
}
