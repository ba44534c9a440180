import { html, type TemplateResult } from 'lit';
import { renderBoard, type BoardProps } from '../../../elements/board/bind.js';
import { controlStyles } from '../../../elements/shared/control-styles.js';
import { screenReaderOnlyStyles } from '../../../elements/shared/live-region.js';
import { Localizer } from '../../../elements/shared/localizer.js';
import { PluginScreen } from '../../../elements/shared/plugin-screen.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import { whyStyles } from '../../why/styles.js';
import { ENGLISH } from '../texts.js';
import { graphStyles } from './graph-styles.js';
import { layoutStyles } from './layout-styles.js';
import { listStyles } from './list-styles.js';
import type { BoardView, ReviewPage } from './page.js';
import { styles } from './styles.js';

/** A screen of pages with a title, a board and a sheet. */
export abstract class PageFrame extends PluginScreen {
  static override styles = [
    screenReaderOnlyStyles,
    controlStyles,
    listStyles,
    styles,
    whyStyles,
    graphStyles,
    layoutStyles,
  ];

  protected readonly localizer = new Localizer(this, ENGLISH);
  protected readonly text = this.localizer.text;

  /** `footer` ends the sheet, and stays in place from page to page. */
  protected renderPage(page: ReviewPage | undefined, players: BoardProps['context'], footer?: unknown): TemplateResult {
    const view = page?.view();
    const board = view && 'cursor' in view.stage ? view.stage : undefined;
    const note = view?.note.filter(Boolean).join(' · ');
    // Over a board the title goes in the game's header, and stays here only for focus and screen readers.
    this.game.setHeading(view && board && { title: view.title, note });
    const head =
      view &&
      html`<div class=${board ? 'spoken' : 'head'}>
        <h3 tabindex="-1">${view.title}</h3>
        <p>${note}</p>
      </div>`;
    return html`<div
      class="review ${this.game.edition} ${board ? 'on-board' : 'on-paper'} ${view?.isBrief ? 'brief' : ''}"
      @keydown=${(event: KeyboardEvent) => page?.onKey?.(event)}
    >
      ${head} ${board ? this.#board(board, players) : view?.stage}
      <div class="sheet">${view?.sheet}${footer}</div>
    </div>`;
  }

  /** Focus goes to the title, which every page has, before what had it is taken away. The board keeps its own. */
  protected announce(page: ReviewPage, { keepsSaid = false } = {}): void {
    const { title, stage } = page.view();
    const focused = this.shadowRoot?.activeElement;
    const staysOnBoard = focused?.localName === 'reversi-board' && 'cursor' in stage;
    if (focused && !staysOnBoard) this.find('h3')?.focus({ preventScroll: true });
    const titleGetsFocus = focused ? !staysOnBoard : this.game.isFocusMoving();
    if (!keepsSaid) this.game.forgetSaid();
    this.game.say(joinSentences(!titleGetsFocus && `${title}.`, page.spoken()));
    // Scrolling needs a layout, which the next frame makes anyway.
    const showTitle = (): void => this.find('h3')?.scrollIntoView({ block: 'nearest' });
    if (!staysOnBoard) void this.updateComplete.then(() => requestAnimationFrame(showTitle));
  }

  #board({ cursor, marks, key, isWaiting, play, tap }: BoardView, context: BoardProps['context']): TemplateResult {
    return html`${renderBoard({
        game: cursor,
        context,
        edition: this.game.edition,
        messages: this.messages,
        announcer: this.game,
        isWaiting,
        marks,
        onPlay: (square) => play?.(square),
        onIllegal: tap ?? ((square) => isWaiting || this.game.say(this.text('reviewIllegal', { square }))),
      })}
      <div class="words">${key}<reversi-words></reversi-words></div>`;
  }
}
