import { html, nothing, type TemplateResult } from 'lit';
import type { Square } from '../../engine/notation.js';
import type { Texts } from '../../i18n/text.js';
import { describeMoveEffect } from '../board/reports.js';
import type { ReversiBoard } from '../board/reversi-board.js';
import { Localizer } from '../shared/localizer.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { describeTopic, legalMovesHeading, type BoardInWordsTopic } from './answers.js';
import { BoardStateObserver } from './board-state-observer.js';
import { buttonStyles, sheetStyles } from './styles.js';
import { ENGLISH } from './texts.js';

const TOPICS = [
  ['last', 'wordsLast'],
  ['score', 'wordsScore'],
  ['overview', 'wordsOverview'],
  ['history', 'wordsHistory'],
] as const;

/** A board's reports and moves as buttons, since a touch screen reader has no letter keys. It is private. */
export class BoardInWordsSheet extends ReparentableElement {
  static override styles = [buttonStyles, sheetStyles];
  static override properties = { board: { attribute: false } };

  declare board?: ReversiBoard | null;

  readonly #localizer = new Localizer(this, ENGLISH);
  #topic: BoardInWordsTopic = 'last';

  constructor() {
    super();
    new BoardStateObserver(this, () => this.board);
  }

  get messages(): Partial<Texts> | undefined {
    return this.board?.messages;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.board) return nothing;
    const { text, lang } = this.#localizer;
    const state = this.board.boardState;
    return html`<div lang=${lang} data-localized>
      <div class="topics">
        ${TOPICS.map(
          ([topic, name]) =>
            html`<button aria-current=${topic === this.#topic} @click=${() => this.#ask(topic)}>${text(name)}</button>`,
        )}
      </div>
      <p>${describeTopic(text, state, this.#topic)}</p>
      <div class="anchor" tabindex="-1"></div>
      <h4>${legalMovesHeading(text, state)}</h4>
      <div class="moves">
        ${state.legal.map(
          (square) =>
            html`<button @click=${(event: MouseEvent) => this.#play(event, square)}>
              <b>${text('wordsPlay', { square })}</b> <span>${describeMoveEffect(text, state, square)}</span>
            </button>`,
        )}
      </div>
    </div>`;
  }

  #ask(topic: BoardInWordsTopic): void {
    this.#topic = topic;
    this.board?.say(describeTopic(this.#localizer.text, this.board.boardState, topic));
    this.requestUpdate();
  }

  #play({ detail: clicks }: MouseEvent, square: Square): void {
    // By the second click of a double one, another move has taken this button's place.
    if (clicks > 1) return;
    this.#topic = 'last';
    // The buttons are about to change. Focus waits just before them, where there is nothing to read out over the move.
    this.renderRoot.querySelector<HTMLElement>('.anchor')?.focus({ preventScroll: true });
    this.board?.run('select', square);
    this.requestUpdate();
  }
}
