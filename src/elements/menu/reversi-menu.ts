import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Side } from '../../engine/notation.js';
import { MENU_TEXTS } from '../../i18n/en/menu.js';
import type { Text } from '../../i18n/text.js';
import { prizeIn, type Pricing } from '../../model/prices.js';
import { copyRecords, recordOf, type Records } from '../../model/records.js';
import { hasLevels, isBetweenPeople, modesIn, needsCoach, type Mode } from '../../model/modes.js';
import type { MenuRow } from '../../plugins/plugin.js';
import { piece, pieceStyles } from '../art/pieces.js';
import { controlStyles } from '../shared/control-styles.js';
import { emit } from '../shared/events.js';
import { spokenStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { MovableElement } from '../shared/movable-element.js';
import { rootStyles } from '../shared/root-styles.js';
import { coachStyles } from './coach-styles.js';
import { pluginRow, row, type RowProps } from './row.js';
import { styles } from './styles.js';

/** The mode that was chosen. */
export interface ModeDetail {
  mode: Mode;
}

/** The row of one of the coach's screens. Both parts are absent until the coach arrives. */
export interface ScreenRow {
  row?: MenuRow;
  choose?: () => void;
}

export interface CoachMenu {
  rival?: MenuRow;
  /** The level of the round that the Rival's row leads to. */
  level?: number;
  /** The game draws this one, since it lies outside the sheet. */
  above: ScreenRow;
  below: ScreenRow;
}

/** What the game knows beyond the records. */
export interface Offer {
  /** In menu order. One that is not playable yet has its row held. */
  listed: Mode[];
  playable: Mode[];
  unfinished: Mode[];
  /** Present while the coach is there or awaited. */
  coach?: CoachMenu;
  /** Absent when there are no prizes. */
  pricing?: Pricing;
}

const OWN_MODES = modesIn('nook').filter((mode) => !needsCoach(mode));

const ALONE: Offer = { listed: OWN_MODES, playable: OWN_MODES, unfinished: [], pricing: {} };

/**
 * Lists the Nook's modes with their records.
 *
 * @tag reversi-menu
 * @fires {CustomEvent<ModeDetail>} reversi-mode - A mode was chosen.
 * @csspart mode - Each mode's button.
 */
export class ReversiMenu extends MovableElement {
  static override styles = [rootStyles, controlStyles, spokenStyles, pieceStyles, styles, coachStyles];

  /** The results to show. Whatever is missing counts as none. A property only. */
  @property({ attribute: false }) records?: Partial<Records>;

  /** Replaces any of its texts. A property only. */
  @property({ attribute: false }) messages?: Partial<Record<keyof typeof MENU_TEXTS, Text>>;

  /** @internal */
  @property({ attribute: false }) offer?: Offer;

  readonly #localizer = new Localizer(this, MENU_TEXTS);

  /** Focuses the mode with a round to continue, or else the first. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    const find = (selector: string): HTMLElement | null | undefined => this.shadowRoot?.querySelector(selector);
    (find('.unfinished') ?? find('button:not(.held)'))?.focus(options);
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const { listed, coach, pricing } = this.offer ?? ALONE;
    const levels = listed
      .filter((mode) => !isBetweenPeople(mode) && !hasLevels(mode))
      .map((mode, rank) => row(text, this.#rowOf(mode, Array<Side>(rank + 1).fill('white'))));
    const friends = listed.filter(isBetweenPeople).map((mode) => row(text, this.#rowOf(mode, ['black', 'white'])));
    if (!coach) {
      return html`<div class="root" lang=${lang} data-localized>
        <h3>${text('playComputer')}</h3>
        ${levels}
        <h3>${text('playFriend')}</h3>
        ${friends}
      </div>`;
    }
    const rival = this.#rowOf('rival', [], coach.level);
    const { tile, title, notes } = pluginRow(coach.rival);
    const below = row(text, { ...pluginRow(coach.below.row), kind: 'below', choose: coach.below.choose });
    return html`<div class="root coached" lang=${lang} data-localized>
      <h3>${text('playComputer')}<small aria-hidden="true">${pricing && text('prizeLabel')}</small></h3>
      ${row(text, { ...rival, tile, title, notes: [...notes, ...rival.notes] })}
      <div class="group">${levels}</div>
      <h3 class="spoken">${text('playFriend')}</h3>
      <div class="group">${friends}${below}</div>
    </div>`;
  }

  #rowOf(mode: Mode, gems: Side[], level?: number): RowProps {
    const { text } = this.#localizer;
    const { playable, unfinished, pricing } = this.offer ?? ALONE;
    const { won, lost, black, white, drawn } = recordOf(copyRecords(this.records), mode);
    const record = isBetweenPeople(mode)
      ? text('twoPlayerRecord', { black, drawn, white })
      : text('levelRecord', { won, drawn, lost });
    const choose = (): void => void emit(this, 'reversi-mode', { mode }, { composed: !this.offer });
    return {
      kind: mode,
      tile: gems.map((side) => piece('nook', side)),
      title: text(mode),
      notes: [record],
      prize: pricing && prizeIn(mode, pricing, level).win,
      isUnfinished: unfinished.includes(mode),
      choose: playable.includes(mode) ? choose : undefined,
    };
  }
}
