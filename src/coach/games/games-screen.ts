import { html, nothing, type TemplateResult } from 'lit';
import { glyph, NEXT } from '../../elements/art/glyph.js';
import { controlStyles } from '../../elements/shared/control-styles.js';
import { spokenStyles } from '../../elements/shared/live-region.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { MovableElement } from '../../elements/shared/movable-element.js';
import { PAUSE } from '../../elements/shared/pause.js';
import type { Square } from '../../engine/notation.js';
import { GAMES_TEXTS } from '../../i18n/en/games.js';
import type { Messages } from '../../i18n/messages.js';
import type { ReviewedGame } from '../../plugins/coach-contract.js';
import type { GameApi, PluginContext } from '../../plugins/plugin.js';
import { pageStyles } from '../page-styles.js';
import { chart, type Point } from './chart.js';
import { gamesIn, type KeptGame } from './game-list.js';
import { styles } from './styles.js';
import { dayNamer, ENGLISH, resultOf } from './words.js';

const FOLDER = 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z';

/** The kept rounds, and accuracy over time. It is private, and lives inside the game. */
export class GamesScreen extends MovableElement {
  static override styles = [spokenStyles, controlStyles, pageStyles, styles];
  static override properties = { messages: { attribute: false }, context: { attribute: false } };

  declare messages?: Messages;
  declare context: PluginContext;

  readonly #localizer = new Localizer(this, ENGLISH, GAMES_TEXTS);
  readonly #game: GameApi;
  /** The round whose review was opened last. Back from there leads to its row. */
  #visited?: string;

  constructor(game: GameApi) {
    super();
    this.#game = game;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.#reveal());
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    (this.#find('.visited') ?? this.#find('h3'))?.focus(options);
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const games = gamesIn(this.context.save);
    const dayOf = dayNamer(text, lang);
    const points = games.flatMap(({ accuracy, date }) =>
      accuracy === undefined ? [] : { accuracy, day: dayOf(date) },
    );
    const rows = games.map((game) => this.#row(game, dayOf(game.date)));
    // The file's button comes before the list, so that Tab need not cross 200 rows.
    return html`<div class="games">
      <h3 tabindex="-1">${text('gamesTitle')}</h3>
      <div class="sheet">
        <section>${games.length ? this.#progress(points.reverse()) : nothing}</section>
        <footer>
          <button class="button" @click=${() => this.#open()}>${glyph(FOLDER)}${text('gamesOpenFile')}</button>
        </footer>
        <section class="rounds">
          <h4>
            ${text('gamesRounds')}
            ${points.length ? html`<small aria-hidden="true">${text('gamesAccuracy')}</small>` : nothing}
          </h4>
          ${
            rows.length
              ? html`<ol>
                  ${rows}
                </ol>`
              : html`<p>${text('gamesNone')}</p>`
          }
        </section>
      </div>
    </div>`;
  }

  #progress(points: Point[]): TemplateResult {
    const { text } = this.#localizer;
    const count = points.length;
    if (!count)
      return html`<h4>${text('gamesAccuracy')}</h4>
        <p>${text('gamesNoneReviewed')}</p>`;
    const scores = points.map(({ accuracy }) => accuracy);
    const label = text('gamesChart', { first: scores[0], last: scores[count - 1], best: Math.max(...scores) });
    return html`<h4>${text('gamesAccuracy')}${PAUSE} <small>${text('gamesReviewed', { count })}</small></h4>
      ${chart(points, label)}`;
  }

  #row(game: KeptGame, day: string): TemplateResult {
    const { text } = this.#localizer;
    const verdict =
      game.accuracy === undefined
        ? html`<em>${text('gamesReview')}</em>`
        : html`<span class="spoken">${text('gamesAccuracy')}</span> <strong>${game.accuracy}</strong>`;
    return html`<li>
      <button class=${game.id === this.#visited ? 'visited' : ''} @click=${() => this.#open(game)}>
        <span class="about">
          <strong>${this.context.modeName(game.mode, game.level)}</strong>${PAUSE}
          <small><b>${resultOf(text, game)}</b> · ${day}</small>
        </span>
        ${PAUSE} ${verdict} ${glyph(NEXT)}
      </button>
    </li>`;
  }

  /** Without a game, the review asks for a file. */
  #open(game?: KeptGame): void {
    this.#visited = game?.id;
    const state: ReviewedGame | undefined = game && {
      game: { moves: (game.transcript.match(/../g) ?? []) as Square[] },
      human: game.human,
      mode: game.mode,
      level: game.level,
      roundId: game.id,
    };
    void this.#game.open('review', state);
  }

  /** It scrolls the game alone, and never the host's page. */
  #reveal(): void {
    const row = this.#find('.visited');
    const scroller = this.closest('.scroller');
    if (!row || !scroller) return;
    const below = row.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    if (below > scroller.clientHeight * 0.7) scroller.scrollBy(0, below - scroller.clientHeight / 2);
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}
