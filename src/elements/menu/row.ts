import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import type { MENU_TEXTS } from '../../i18n/en/menu.js';
import type { Translate } from '../../i18n/text.js';
import { isBetweenPeople, type Mode } from '../../model/modes.js';
import { readModeRecord, type Records } from '../../model/records.js';
import type { CaptionedFigure } from '../../plugins/plugin.js';
import { COIN_SVG } from '../art/coin.js';
import { renderIcon } from '../art/icons.js';
import { renderPiece } from '../art/pieces.js';
import { SPOKEN_PAUSE } from '../shared/pause.js';

export type MenuText = Translate<typeof MENU_TEXTS>;

/** One button of the menu. */
export interface MenuRow {
  /** Its classes. */
  kind: string;
  icon: unknown;
  title: string;
  notes: string[];
  tag?: string;
  prize?: number;
  choose: () => void;
}

export interface MenuSection {
  heading?: string;
  /** Without one, the rows stand apart. */
  layout?: 'group' | 'tiles';
  rows: MenuRow[];
}

export const renderBadge = ({ caption, figure }: CaptionedFigure): TemplateResult =>
  html`<small>${caption}</small> <b>${figure}</b>`;

const note = (line: string): TemplateResult =>
  html`${SPOKEN_PAUSE}
    <small>${line.split(/(\d+)/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))}</small>`;

/** A mode's gems and its record. A level has a gem for each step of its `rank`, which counts from 0. */
export function describeMode(
  text: MenuText,
  mode: Mode,
  rank: number,
  records?: Partial<Records>,
): Pick<MenuRow, 'icon' | 'notes'> {
  const { won, lost, black, white, drawn } = readModeRecord(records, mode);
  const gems: Side[] = isBetweenPeople(mode) ? ['black', 'white'] : Array<Side>(Math.min(rank + 1, 4)).fill('white');
  const record = isBetweenPeople(mode)
    ? text('twoPlayerRecord', { black, drawn, white })
    : text('levelRecord', { won, drawn, lost });
  return { icon: gems.map((side) => renderPiece('nook', side)), notes: [record] };
}

export function renderMenuRow(
  text: MenuText,
  { kind, icon: picture, title, notes, tag, prize, choose }: MenuRow,
): TemplateResult {
  return html`<button class="button ${kind}" part="mode" @click=${choose}>
    <span class="about">
      <strong>${title} ${tag ? html`${SPOKEN_PAUSE}<em>${tag}</em>` : nothing}</strong>${notes.map(note)}
    </span>
    <span class="tile">${picture}</span>
    ${
      prize
        ? html`<span class="prize" aria-hidden="true">
              <small>${text('prizeLabel')}</small><span class="price">${COIN_SVG}${prize}</span>
            </span>
            ${SPOKEN_PAUSE}<span class="spoken">${text('prizeSpoken', { count: prize })}</span>`
        : nothing
    }
    ${renderIcon('next')}
  </button>`;
}
