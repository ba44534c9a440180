import { html, nothing, type TemplateResult } from 'lit';
import { NEXT_ICON, renderIconPath } from '../../elements/art/glyph.js';
import { sideName } from '../../elements/board/speech.js';
import { controlStyles } from '../../elements/shared/control-styles.js';
import { screenReaderOnlyStyles } from '../../elements/shared/live-region.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { pageStyles } from '../../elements/shared/page-styles.js';
import { SPOKEN_PAUSE } from '../../elements/shared/pause.js';
import { PluginScreen } from '../../elements/shared/plugin-screen.js';
import type { Side, Square } from '../../engine/notation.js';
import { GAME_FORMATS } from '../../files/format.js';
import { BOARD_TEXTS } from '../../i18n/en/board.js';
import { GAMES_TEXTS } from '../../i18n/en/games.js';
import { PLAYER_TEXTS } from '../../i18n/en/players.js';
import type { ReviewedGame } from '../../plugins/coach-contract.js';
import { downloadFile } from '../../runtime/download.js';
import { renderAccuracyChart, type ChartPoint } from './chart.js';
import { gamesToPgn } from './export.js';
import { readFinishedGames, type FinishedGame } from './game-list.js';
import { styles } from './styles.js';
import { describeGameResult, ENGLISH, relativeDayFormatter } from './words.js';

const FOLDER = 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z';
const BOARD = 'M4 4h16v16H4zM12 4v16M4 12h16';
const SAVE = 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14';
const FILE_NAME = 'reversi-games.pgn';

/** The kept rounds, and accuracy over time. */
export class GamesScreen extends PluginScreen {
  static override styles = [screenReaderOnlyStyles, controlStyles, pageStyles, styles];

  readonly #localizer = new Localizer(this, { ...BOARD_TEXTS, ...PLAYER_TEXTS, ...ENGLISH }, GAMES_TEXTS);
  /** The round whose review was opened last. Back from there leads to its row. */
  #visited?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.#reveal());
  }

  protected override focusTarget(): HTMLElement | null {
    return this.find('.visited') ?? this.find('h3');
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const games = readFinishedGames(this.context.save);
    const dayOf = relativeDayFormatter(text, lang);
    const points = games.flatMap(({ accuracy, date }) =>
      accuracy === undefined ? [] : { accuracy, day: dayOf(date) },
    );
    const rows = games.map((game) => this.#row(game, dayOf(game.date)));
    const saveAll = html`<button class="save" @click=${() => this.#saveAll(games)}>
      ${renderIconPath(SAVE)}${text('gamesSaveAll')}
    </button>`;
    // The buttons come before the list, so that Tab need not cross 200 rows.
    return html`<div class="games">
      <h3 tabindex="-1">${text('gamesTitle')}</h3>
      <div class="sheet">
        <section>${games.length ? [this.#progress(points.reverse()), saveAll] : nothing}</section>
        <footer>
          <button class="button" @click=${this.#openBoard}>${renderIconPath(BOARD)}${text('gamesOwnBoard')}</button>
          <button class="button" @click=${() => this.#open()}>${renderIconPath(FOLDER)}${text('gamesOpenFile')}</button>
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

  #progress(points: ChartPoint[]): TemplateResult {
    const { text } = this.#localizer;
    const count = points.length;
    if (!count)
      return html`<h4>${text('gamesAccuracy')}</h4>
        <p>${text('gamesNoneReviewed')}</p>`;
    const scores = points.map(({ accuracy }) => accuracy);
    const label = text('gamesChart', { first: scores[0], last: scores[count - 1], best: Math.max(...scores) });
    return html`<h4>${text('gamesAccuracy')}${SPOKEN_PAUSE} <small>${text('gamesReviewed', { count })}</small></h4>
      ${renderAccuracyChart(points, label)}`;
  }

  #row(game: FinishedGame, day: string): TemplateResult {
    const { text } = this.#localizer;
    return html`<li>
      <button class=${game.id === this.#visited ? 'visited' : ''} @click=${() => this.#open(game)}>
        <span class="about">
          <strong>${this.context.modeName(game.mode, game.level)}</strong>${SPOKEN_PAUSE}
          <small><b>${describeGameResult(text, game)}</b> · <span class="day">${day}</span></small>
        </span>
        ${SPOKEN_PAUSE} ${this.#accuracy(game)} ${renderIconPath(NEXT_ICON)}
      </button>
    </li>`;
  }

  #accuracy({ accuracy, accuracies }: FinishedGame): TemplateResult {
    const { text } = this.#localizer;
    const label = html`<span class="spoken">${text('gamesAccuracy')}</span>`;
    if (accuracy !== undefined) return html`${label} <strong>${accuracy}</strong>`;
    if (!accuracies) return html`<em>${text('gamesReview')}</em>`;
    const line = (side: Side): TemplateResult =>
      html`<small>${this.#sideName(side)} <b>${accuracies[side]}</b></small>`;
    return html`${label} <span class="both">${line('black')} ${line('white')}</span>`;
  }

  #sideName(side: Side): string {
    return sideName(this.#localizer.text, this.game.edition, side);
  }

  #saveAll(games: FinishedGame[]): void {
    const { text } = this.#localizer;
    const nameOf = ({ human, mode, level }: FinishedGame, side: Side): string => {
      if (!human) return this.#sideName(side);
      return side === human ? text('you') : this.context.modeName(mode, level);
    };
    downloadFile(FILE_NAME, GAME_FORMATS.pgn.mediaType, gamesToPgn(games, nameOf));
    this.game.say(text('gamesSaved', { name: FILE_NAME }));
  }

  readonly #openBoard = (): void => {
    this.#visited = undefined;
    void this.game.open('board');
  };

  /** Without a game, the review asks for a file. */
  #open(game?: FinishedGame): void {
    this.#visited = game?.id;
    const state: ReviewedGame | undefined = game && {
      game: { moves: (game.transcript.match(/../g) ?? []) as Square[] },
      human: game.human,
      mode: game.mode,
      level: game.level,
      roundId: game.id,
    };
    void this.game.open('review', state);
  }

  /** It scrolls the game alone, and never the host's page. */
  #reveal(): void {
    const row = this.find('.visited');
    const scroller = this.closest('.scroller');
    if (!row || !scroller) return;
    const below = row.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    if (below > scroller.clientHeight * 0.7) scroller.scrollBy(0, below - scroller.clientHeight / 2);
  }
}
