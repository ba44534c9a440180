import { html, nothing, type TemplateResult } from 'lit';
import type { MENU_TEXTS } from '../../i18n/en/menu.js';
import type { Translate } from '../../i18n/text.js';
import type { Badge, MenuRow } from '../../plugins/plugin.js';
import { coin } from '../art/coin.js';
import { glyph } from '../art/glyph.js';
import { icon } from '../art/icons.js';
import { PAUSE } from '../shared/pause.js';

export type MenuText = Translate<typeof MENU_TEXTS>;

export interface RowProps {
  /** A class for the button and its tile. */
  kind: string;
  tile: unknown;
  title: string;
  notes: string[];
  prize?: number;
  isUnfinished?: boolean;
  /** Absent while the row's room is only held. */
  choose?: () => void;
}

export const badge = ({ caption, figure }: Badge): TemplateResult => html`<small>${caption}</small> <b>${figure}</b>`;

const note = (line: string): TemplateResult =>
  html`${PAUSE} <small>${line.split(/(\d+)/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))}</small>`;

/** One button of the menu. */
export function row(text: MenuText, props: RowProps): TemplateResult {
  const { kind, tile, title, notes, prize, isUnfinished, choose } = props;
  return html`<button
    class="button ${kind} ${isUnfinished ? 'unfinished' : ''} ${choose ? '' : 'held'}"
    part="mode"
    aria-hidden=${!choose || nothing}
    ?inert=${!choose}
    @click=${choose}
  >
    <span class="about">
      <strong>${title} ${isUnfinished ? html`${PAUSE}<em>${text('continue')}</em>` : nothing}</strong>${notes.map(note)}
    </span>
    <span class="tile">${tile}</span>
    ${
      prize
        ? html`<span class="prize" aria-hidden="true">
              <small>${text('prizeLabel')}</small><span class="price">${coin}${prize}</span>
            </span>
            ${PAUSE}<span class="spoken">${text('prizeSpoken', { count: prize })}</span>`
        : nothing
    }
    ${icon('next')}
  </button>`;
}

/** What a plugin's row gives to `row`. Before that arrives, it is a blank of the same height. */
export function pluginRow(given: MenuRow | undefined): Pick<RowProps, 'tile' | 'title' | 'notes' | 'prize'> {
  if (!given) return { tile: nothing, title: '\u00a0', notes: ['\u00a0'] };
  const { tile, title, prize } = given;
  return {
    title,
    prize,
    notes: [given.note],
    tile: typeof tile === 'string' ? glyph(tile) : html`${PAUSE} ${badge(tile)}`,
  };
}
