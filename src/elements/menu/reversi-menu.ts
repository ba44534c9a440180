import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Side } from '../../engine/notation.js';
import { MENU_TEXTS } from '../../i18n/en/menu.js';
import type { Text } from '../../i18n/text.js';
import { prizeIn, type Tariff } from '../../model/prices.js';
import { readRecords, recordOf, type Records } from '../../model/records.js';
import { isBetweenPeople, modesIn, needsCoach, type Mode } from '../../model/modes.js';
import { coin } from '../art/coin.js';
import { icon } from '../art/icons.js';
import { piece, pieceStyles } from '../art/pieces.js';
import { emit } from '../shared/events.js';
import { spokenStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { MovableElement } from '../shared/movable-element.js';
import { PAUSE } from '../shared/pause.js';
import { controlStyles, rootStyles } from '../shared/styles.js';
import { styles } from './styles.js';

/** The mode that was chosen. */
export interface ModeDetail {
  mode: Mode;
}

/** What the game knows beyond the records. */
export interface Offer {
  /** In menu order. One that is not playable yet has its row held. */
  listed: Mode[];
  playable: Mode[];
  unfinished: Mode[];
  /** How many rows to hold for a plugin's screens. */
  heldRows: number;
  /** Absent when there are no prizes. */
  tariff?: Tariff;
}

const OWN_MODES = modesIn('nook').filter((mode) => !needsCoach(mode));

const ALONE: Offer = { listed: OWN_MODES, playable: OWN_MODES, unfinished: [], heldRows: 0, tariff: {} };

/**
 * Lists the Nook's modes with their records.
 *
 * @tag reversi-menu
 * @fires {CustomEvent<ModeDetail>} reversi-mode - A mode was chosen.
 * @csspart mode - Each mode's button.
 */
export class ReversiMenu extends MovableElement {
  static override styles = [rootStyles, controlStyles, spokenStyles, pieceStyles, styles];

  /** The results to show. Whatever is missing counts as none. A property only. */
  @property({ attribute: false }) records?: Partial<Records>;

  /** Replaces any of its texts. A property only. */
  @property({ attribute: false }) messages?: Partial<Record<keyof typeof MENU_TEXTS, Text>>;

  /** @internal */
  @property({ attribute: false }) offer?: Offer;

  /** @internal A plugin's rows. */
  @property({ attribute: false }) rows?: HTMLElement[];

  readonly #localizer = new Localizer(this, MENU_TEXTS);

  /** Focuses the mode with a round to continue, or else the first. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    const find = (selector: string): HTMLElement | null | undefined => this.shadowRoot?.querySelector(selector);
    (find('.unfinished') ?? find('button'))?.focus(options);
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const records = readRecords(this.records);
    const { listed, heldRows } = this.offer ?? ALONE;
    const level = (mode: Mode, rank: number): TemplateResult => {
      const { won, drawn, lost } = recordOf(records, mode);
      return this.#renderMode(mode, Array<Side>(rank + 1).fill('white'), text('levelRecord', { won, drawn, lost }));
    };
    const friends = (mode: Mode): TemplateResult => {
      const { black, drawn, white } = recordOf(records, mode);
      return this.#renderMode(mode, ['black', 'white'], text('twoPlayerRecord', { black, drawn, white }));
    };
    return html`<div class="root" lang=${lang} data-localized>
      <h3>${text('playComputer')}</h3>
      ${listed.filter((mode) => !isBetweenPeople(mode)).map(level)}
      <h3>${text('playFriend')}</h3>
      ${listed.filter(isBetweenPeople).map(friends)} ${this.rows}
      ${Array.from({ length: heldRows }, () => html`<div class="button held"><span class="tile"></span></div>`)}
    </div>`;
  }

  #renderMode(mode: Mode, gems: Side[], record: string): TemplateResult {
    const { text } = this.#localizer;
    const { playable, unfinished, tariff } = this.offer ?? ALONE;
    const isHeld = !playable.includes(mode);
    const isUnfinished = unfinished.includes(mode);
    const prize = tariff && prizeIn(mode, tariff).win;
    const choose = (): void => void emit(this, 'reversi-mode', { mode }, { composed: !this.offer });
    return html`<button
      class="button ${isUnfinished ? 'unfinished' : ''} ${isHeld ? 'held' : ''}"
      part="mode"
      aria-hidden=${isHeld || nothing}
      ?inert=${isHeld}
      @click=${choose}
    >
      <span class="tile ${mode}">${gems.map((side) => piece('nook', side))}</span>
      <span class="about">
        <strong>${text(mode)} ${isUnfinished ? html`${PAUSE}<em>${text('continue')}</em>` : nothing}</strong>${PAUSE}
        <small>${record.split(/(\d+)/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))}</small>
      </span>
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
}
