import { html, nothing, type TemplateResult } from 'lit';
import type { Square } from '../../engine/notation.js';
import type { Texts } from '../../i18n/text.js';
import { effectOf } from '../board/reports.js';
import type { ReversiBoard } from '../board/reversi-board.js';
import { Localizer } from '../shared/localizer.js';
import { MovableElement } from '../shared/movable-element.js';
import { answer, offerHeading, type Question } from './answers.js';
import { BoardFollower } from './board-follower.js';
import { buttonStyles, sheetStyles } from './styles.js';
import { ENGLISH } from './texts.js';

const TOPICS = [
  ['last', 'wordsLast'],
  ['score', 'wordsScore'],
  ['overview', 'wordsOverview'],
  ['history', 'wordsHistory'],
] as const;

/** A board's reports and moves as buttons, since a touch screen reader has no letter keys. It is private. */
export class WordsSheet extends MovableElement {
  static override styles = [buttonStyles, sheetStyles];
  static override properties = { board: { attribute: false } };

  declare board?: ReversiBoard | null;

  readonly #localizer = new Localizer(this, ENGLISH);
  #topic: Question = 'last';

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
    const { scene } = this.board;
    return html`<div lang=${lang} data-localized>
      <div class="topics">
        ${TOPICS.map(
          ([topic, name]) =>
            html`<button aria-current=${topic === this.#topic} @click=${() => this.#ask(topic)}>${text(name)}</button>`,
        )}
      </div>
      <p>${answer(text, scene, this.#topic)}</p>
      <div class="perch" tabindex="-1"></div>
      <h4>${offerHeading(text, scene)}</h4>
      <div class="moves">
        ${scene.legal.map(
          (square) =>
            html`<button @click=${(event: MouseEvent) => this.#play(event, square)}>
              <b>${text('wordsPlay', { square })}</b> <span>${effectOf(text, scene, square)}</span>
            </button>`,
        )}
      </div>
    </div>`;
  }

  #ask(topic: Question): void {
    this.#topic = topic;
    this.board?.voice.say(answer(this.#localizer.text, this.board.scene, topic));
    this.requestUpdate();
  }

  #play({ detail: clicks }: MouseEvent, square: Square): void {
    // By the second click of a double one, another move has taken this button's place.
    if (clicks > 1) return;
    this.#topic = 'last';
    // The buttons are about to change. Focus waits just before them, where there is nothing to read out over the move.
    this.renderRoot.querySelector<HTMLElement>('.perch')?.focus({ preventScroll: true });
    this.board?.run('select', square);
    this.requestUpdate();
  }
}
