import { html, nothing, type TemplateResult } from 'lit';
import { WORDS_TEXTS } from '../../i18n/en/words.js';
import type { Texts } from '../../i18n/text.js';
import type { ReversiBoard } from '../board/reversi-board.js';
import { Localizer } from '../shared/localizer.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { requestFromAncestors } from '../shared/requests.js';
import { BoardStateObserver } from './board-state-observer.js';
import { buttonStyles, controlStyles } from './styles.js';

/**
 * Board in words, for the board in the same shadow root. It is private. Inside the game it opens the game's dialog;
 * anywhere else the sheet unfolds after it.
 */
export class BoardInWordsButton extends ReparentableElement {
  static override styles = [buttonStyles, controlStyles];

  readonly #localizer = new Localizer(this, WORDS_TEXTS);
  #isUnfolded = false;

  constructor() {
    super();
    new BoardStateObserver(this, () => this.#board);
  }

  get messages(): Partial<Texts> | undefined {
    return this.#board?.messages;
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('button')?.focus(options);
  }

  get #board(): ReversiBoard | null {
    return (this.getRootNode() as ParentNode).querySelector('reversi-board');
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const sheet = html`<reversi-words-sheet .board=${this.#board} @keydown=${this.#onKeyDown}></reversi-words-sheet>`;
    return html`<button
        part="control"
        lang=${lang}
        data-localized
        aria-expanded=${this.#isUnfolded || nothing}
        @click=${this.#toggle}
        @keydown=${this.#onKeyDown}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 4.5h16v12h-9l-4.5 4v-4H4zM8 9h8m-8 3.5h5" /></svg>
        <span part="label">${text('words')}</span>
      </button>
      ${this.#isUnfolded ? sheet : nothing}`;
  }

  #toggle(): void {
    this.#isUnfolded = !this.#isUnfolded && !requestFromAncestors(this, 'reversi-show-words', this.#board);
    this.requestUpdate();
    // The words may unfold below the foot of the window.
    requestAnimationFrame(() =>
      this.renderRoot.querySelector('reversi-words-sheet')?.scrollIntoView({ block: 'nearest' }),
    );
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.#isUnfolded) return;
    // Kept from the host, whose own dialog may be around this tag.
    event.preventDefault();
    event.stopPropagation();
    this.focus();
    this.#toggle();
  }
}
