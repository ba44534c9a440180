import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Square } from '../../engine/notation.js';
import { WORDS_TEXTS } from '../../i18n/en/words.js';
import type { Texts } from '../../i18n/text.js';
import type { ReversiBoard } from '../board/reversi-board.js';
import { Localizer } from '../shared/localizer.js';
import { BoardFollower } from './board-follower.js';
import { buttonStyles, sheetStyles } from './styles.js';

const TOPICS = [
  ['last', 'wordsLast'],
  ['score', 'wordsScore'],
  ['overview', 'wordsOverview'],
  ['history', 'wordsHistory'],
] as const;

type Topic = (typeof TOPICS)[number][0];

/** A board's reports and moves as buttons, since a touch screen reader has no letter keys. It is private. */
export class WordsSheet extends LitElement {
  static override styles = [buttonStyles, sheetStyles];
  static override properties = { board: { attribute: false } };

  declare board?: ReversiBoard | null;

  readonly #localizer = new Localizer(this, WORDS_TEXTS);
  #topic: Topic = 'last';

  constructor() {
    super();
    new BoardFollower(this, () => this.board);
  }

  get messages(): Partial<Texts> | undefined {
    return this.board?.messages;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.board) return nothing;
    const { text, lang } = this.#localizer;
    const { answer, heading, moves } = this.board.inWords(this.#topic);
    return html`<div lang=${lang} data-localized>
      <div class="topics">
        ${TOPICS.map(
          ([topic, name]) =>
            html`<button aria-current=${topic === this.#topic} @click=${() => this.#ask(topic)}>${text(name)}</button>`,
        )}
      </div>
      <p>${answer}</p>
      <h4 tabindex="-1">${heading}</h4>
      <div class="moves">
        ${moves.map(
          ({ square, effect }) =>
            html`<button @click=${(event: MouseEvent) => this.#play(event, square)}>
              <b>${text('wordsPlay', { square })}</b> <span>${effect}</span>
            </button>`,
        )}
      </div>
    </div>`;
  }

  #ask(topic: Topic): void {
    this.#topic = topic;
    this.board?.run(topic);
    this.requestUpdate();
  }

  #play({ detail: clicks }: MouseEvent, square: Square): void {
    // By the second click of a double one, another move has taken this button's place.
    if (clicks > 1) return;
    this.#topic = 'last';
    // The buttons are about to change. Their heading stays, one step before the next moves.
    this.renderRoot.querySelector('h4')?.focus({ preventScroll: true });
    this.board?.run('select', square);
    this.requestUpdate();
  }
}
