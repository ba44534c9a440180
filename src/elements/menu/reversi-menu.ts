import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { MENU_TEXTS } from '../../i18n/en/menu.js';
import type { Text } from '../../i18n/text.js';
import { isBetweenPeople, MODES, modesOfEdition, type Mode } from '../../model/modes.js';
import type { Records } from '../../model/records.js';
import { pieceStyles } from '../art/pieces.js';
import { controlStyles } from '../shared/control-styles.js';
import { emit } from '../shared/events.js';
import { screenReaderOnlyStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { rootStyles } from '../shared/root-styles.js';
import { describeMode, renderMenuRow, type MenuRow, type MenuSection } from './row.js';
import { sectionStyles } from './section-styles.js';
import { styles } from './styles.js';

/** The mode that was chosen. */
export interface ModeDetail {
  mode: Mode;
}

/**
 * Lists the Nook's modes with their records.
 *
 * @tag reversi-menu
 * @fires {CustomEvent<ModeDetail>} reversi-mode - A mode was chosen.
 * @csspart mode - Each mode's button.
 */
export class ReversiMenu extends ReparentableElement {
  static override styles = [rootStyles, controlStyles, screenReaderOnlyStyles, pieceStyles, styles, sectionStyles];

  /** The results to show. Whatever is missing counts as none. A property only. */
  @property({ attribute: false }) records?: Partial<Records>;

  /** Replaces any of its texts. A property only. */
  @property({ attribute: false }) messages?: Partial<Record<keyof typeof MENU_TEXTS, Text>>;

  /** @internal */
  @property({ attribute: false }) sections?: MenuSection[];

  readonly #localizer = new Localizer(this, MENU_TEXTS);

  /** Focuses the main action, or the mode with a round to continue, or else the first. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    const find = (selector: string): HTMLElement | null | undefined => this.shadowRoot?.querySelector(selector);
    (find('.main:first-child') ?? find('.unfinished') ?? find('button'))?.focus(options);
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const section = ({ heading, layout, rows }: MenuSection): TemplateResult => {
      const buttons = rows.map((each) => renderMenuRow(text, each));
      return html`${heading ? html`<h3>${heading}</h3>` : nothing}
      ${layout ? html`<div class=${layout}>${buttons}</div>` : buttons}`;
    };
    return html`<div class="root" lang=${lang} data-localized>
      ${(this.sections ?? this.#ownSections).map(section)}
    </div>`;
  }

  get #ownSections(): MenuSection[] {
    const { text } = this.#localizer;
    const rows = (isTwoPlayers: boolean): MenuRow[] =>
      modesOfEdition('nook')
        .filter((mode) => isBetweenPeople(mode) === isTwoPlayers)
        .map((mode, rank) => ({
          ...describeMode(text, mode, rank, this.records),
          kind: mode,
          title: text(mode),
          prize: MODES[mode]?.prize?.win,
          choose: () => void emit(this, 'reversi-mode', { mode }),
        }));
    return [
      { heading: text('playComputer'), rows: rows(false) },
      { heading: text('playFriend'), rows: rows(true) },
    ];
  }
}
