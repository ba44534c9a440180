import { html, type PropertyValues, type TemplateResult } from 'lit';
import { renderBoard } from '../../../elements/board/bind.js';
import { controlStyles } from '../../../elements/shared/control-styles.js';
import { emit } from '../../../elements/shared/events.js';
import { spokenStyles } from '../../../elements/shared/live-region.js';
import { Localizer } from '../../../elements/shared/localizer.js';
import { MovableElement } from '../../../elements/shared/movable-element.js';
import { sentences } from '../../../elements/shared/sentences.js';
import { transcriptOf } from '../../../engine/replay.js';
import type { Texts } from '../../../i18n/text.js';
import type { LinkedGame } from '../../../model/link.js';
import type { GameApi, PluginContext } from '../../../plugins/plugin.js';
import { fieldsOf } from '../../../runtime/fields.js';
import type { Cursor } from '../../../study/cursor.js';
import { createFileForm, type FileForm } from '../../file-form/index.js';
import { noteAccuracy } from '../../games/game-list.js';
import { Commentary } from '../commentary.js';
import type { Searches } from '../review-game.js';
import { Study } from '../study.js';
import { ENGLISH } from '../texts.js';
import { graphStyles } from './graph-styles.js';
import { layoutStyles } from './layout-styles.js';
import { listStyles } from './list-styles.js';
import type { BoardView } from './page.js';
import { Pages } from './pages.js';
import { readGame, writeGame, type ReviewState } from './state.js';
import { styles } from './styles.js';

interface Opened {
  study: Study;
  pages: Pages;
  /** The state that it was opened with. */
  source: ReviewState;
}

/** What tells one reviewed game from another. */
const identityOf = ({ game, human }: ReviewState): string => JSON.stringify([game, human]);

/** The review of a game. It is private, and lives inside the game, whose palette and voice it uses. */
export class ReviewScreen extends MovableElement {
  static override styles = [spokenStyles, controlStyles, listStyles, styles, graphStyles, layoutStyles];
  static override properties = { messages: { attribute: false }, state: { attribute: false } };

  declare messages?: Partial<Texts>;
  declare context: PluginContext;
  declare state?: unknown;

  readonly #text = new Localizer(this, ENGLISH).text;
  readonly #game: GameApi;
  readonly #searches: Searches;
  readonly #form: FileForm;
  #opened?: Opened;
  #running?: AbortController;

  constructor(game: GameApi, searches: Searches) {
    super();
    this.#game = game;
    this.#searches = searches;
    this.#form = createFileForm({
      edition: game.edition,
      say: game.say,
      onOpen: (opened, origin) => {
        const human = origin === 'given' ? this.#state.human : undefined;
        void game.replace({ game: writeGame(opened), human }).then(() => origin === 'read' && this.focus());
      },
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  /** Goes to the page's title, or without a game to the place for one. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    (this.#find('h3') ?? this.#form).focus(options);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#form.messages = this.messages;
    const state = this.#state;
    if (changed.has('state')) {
      if (typeof state.text === 'string' && state.text) this.#form.open(state.text);
      if (identityOf(state) !== identityOf(this.#opened?.source ?? {})) this.#open(state);
    }
    const pages = this.#opened?.pages;
    if (pages?.show(state.page) && this.hasUpdated) this.#onTurn(pages);
  }

  protected override render(): TemplateResult {
    const pages = this.#opened?.pages;
    const view = pages?.current.view();
    const stage = view && 'cursor' in view.stage ? view.stage : undefined;
    const head =
      view &&
      html`<div class="head">
        <h3 tabindex="-1">${view.title}</h3>
        <p>${view.note.filter(Boolean).join(' · ')}</p>
      </div>`;
    // The form stays in the page while it is hidden, so that it keeps its text and goes on reading.
    return html`<div
      class="review ${this.#game.edition} ${stage ? 'on-board' : 'on-paper'}"
      @keydown=${(event: KeyboardEvent) => pages?.current.onKey?.(event)}
    >
      ${head} ${stage ? this.#board(stage) : view?.stage}
      <div class="sheet">
        ${view?.sheet}
        <div class="form" ?hidden=${pages && !pages.isAtFirst} @keydown=${(event: Event) => event.stopPropagation()}>
          ${this.#form}
        </div>
      </div>
    </div>`;
  }

  /** Keeps the move on show within sight in a long line. */
  protected override updated(): void {
    const move = this.#find('.moves [aria-current=true]');
    const row = move?.parentElement;
    if (!row || row.dataset.at === move.textContent) return;
    row.dataset.at = move.textContent;
    row.scrollLeft = move.offsetLeft - (row.clientWidth - move.offsetWidth) / 2;
  }

  #board({ cursor, marks, isWaiting, play }: BoardView): TemplateResult {
    const { learner, game } = (this.#opened as Opened).study;
    return html`${renderBoard({
        game: cursor,
        context: { you: learner, names: { black: game.black, white: game.white } },
        edition: this.#game.edition,
        messages: this.messages,
        announcer: this.#game,
        isWaiting,
        marks,
        onPlay: play,
        onIllegal: (square) => isWaiting || this.#game.say(this.#text('reviewIllegal', { square })),
      })}
      <div class="words"><reversi-words></reversi-words></div>`;
  }

  get linkedGame(): LinkedGame | undefined {
    const game = this.#opened?.source.game;
    return game && { screen: 'review', start: game.start, moves: game.moves };
  }

  get #state(): ReviewState {
    return fieldsOf(this.state);
  }

  #open(source: ReviewState): void {
    this.#pause();
    this.#opened = undefined;
    const game = (this.#form.game = readGame(source.game));
    if (!game) return;
    const text = this.#text;
    const { edition, say, open, replace, back } = this.#game;
    const { human = null, mode, level } = source;
    const study = new Study(game, human, this.#searches);
    const pages = new Pages({
      study,
      text,
      say,
      words: new Commentary(text, edition, study),
      opponent: human && mode ? this.context.modeName(mode, level) : undefined,
      redraw: () => this.requestUpdate(),
      open: (page) => void open('review', { ...source, page }),
      replace: (page) => void replace({ ...source, page }),
      back: () => void back(),
      practise: (cursor) => this.#practise(study, cursor, source),
    });
    this.#opened = { study, pages, source };
    emit(this, 'reversi-review', { transcript: study.start ? null : game.moves.join(''), human });
    if (this.isConnected) this.#resume();
  }

  #resume(): void {
    if (!this.#opened) return;
    this.#opened.pages.resume();
    if (!this.#opened.study.findings) void this.#analyse(this.#opened);
  }

  #pause(): void {
    this.#running?.abort();
    this.#opened?.pages.pause();
  }

  async #analyse({ study, pages, source }: Opened): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    study.hasFailed = false;
    const findings = await study.run(signal, () => this.requestUpdate()).catch(() => undefined);
    if (signal.aborted && !findings) return;
    study.hasFailed = !findings;
    this.requestUpdate();
    const finished = sentences(this.#text('reviewFinished'), pages.isAtFirst && pages.current.spoken());
    if (!signal.aborted) this.#game.say(findings ? finished : this.#text('reviewFailed'));
    const accuracy = source.human && findings?.review.accuracy[source.human];
    if (typeof accuracy === 'number') void this.#game.write((save) => noteAccuracy(save, source, Math.round(accuracy)));
  }

  /** Focus goes to the title, which every page has, before what had it is taken away. The board keeps its own. */
  #onTurn({ current }: Pages): void {
    const { title, stage } = current.view();
    const focused = this.shadowRoot?.activeElement;
    const staysOnBoard = focused?.localName === 'reversi-board' && 'cursor' in stage;
    if (focused && !staysOnBoard) this.#find('h3')?.focus({ preventScroll: true });
    this.#game.say(sentences(!focused && `${title}.`, current.spoken()));
    // Scrolling needs a layout, which the next frame makes anyway.
    const showTitle = (): void => this.#find('h3')?.scrollIntoView({ block: 'nearest' });
    if (!staysOnBoard) void this.updateComplete.then(() => requestAnimationFrame(showTitle));
  }

  #practise({ start, learner }: Study, { moves, position }: Cursor, { mode, level }: ReviewState): void {
    const human = learner ?? position.turn ?? undefined;
    void this.#game.practise({ start, moves: transcriptOf(moves), human, level }, mode);
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}
