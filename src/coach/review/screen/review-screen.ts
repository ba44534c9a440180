import { html, type TemplateResult } from 'lit';
import { renderBoard } from '../../../elements/board/bind.js';
import { controlStyles } from '../../../elements/shared/control-styles.js';
import { emit } from '../../../elements/shared/events.js';
import { spokenStyles } from '../../../elements/shared/live-region.js';
import { Localizer } from '../../../elements/shared/localizer.js';
import { sentences } from '../../../elements/shared/sentences.js';
import { TappedElement } from '../../../elements/shared/tapped-element.js';
import { transcriptOf } from '../../../engine/replay.js';
import type { Game } from '../../../files/index.js';
import type { Texts } from '../../../i18n/text.js';
import type { GameServices, Subject } from '../../../plugins/plugin.js';
import type { Cursor } from '../../../study/cursor.js';
import { createFileForm, type FileForm } from '../../file-form/index.js';
import { Commentary } from '../commentary.js';
import type { GameReview, Searches } from '../review-game.js';
import { Study } from '../study.js';
import { ENGLISH } from '../texts.js';
import { graphStyles } from './graph-styles.js';
import { layoutStyles } from './layout-styles.js';
import { listStyles } from './list-styles.js';
import type { Stage } from './page.js';
import { Pages } from './pages.js';
import { styles } from './styles.js';

/** What a review is opened on. */
export interface ReviewRequest extends Subject {
  /** Hears the finished review of that game, but not of another opened from the form. */
  onReviewed?(review: GameReview): void;
}

/** The game under review. Only the one that the screen was opened on has a `request`. */
interface Opened {
  study: Study;
  pages: Pages;
  request?: ReviewRequest;
}

/** The review of a game. It is private, and lives inside the game, whose palette and voice it uses. */
export class ReviewScreen extends TappedElement {
  static override styles = [spokenStyles, controlStyles, listStyles, styles, graphStyles, layoutStyles];
  static override properties = { messages: { attribute: false } };

  declare messages?: Partial<Texts>;

  readonly #text = new Localizer(this, ENGLISH).text;
  readonly #game: GameServices;
  readonly #searches: Searches;
  readonly #form: FileForm;
  #opened?: Opened;
  #running?: AbortController;

  constructor(game: GameServices, request: ReviewRequest | undefined, searches: Searches) {
    super();
    this.#game = game;
    this.#searches = searches;
    this.#form = createFileForm({
      edition: game.edition,
      say: game.say,
      onOpen: (opened, origin) => {
        this.#open(opened, origin === 'given' ? request : undefined);
        if (origin === 'read') this.focus();
      },
    });
    if (request?.text) this.#form.open(request.text);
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

  /** For the header's back arrow. */
  back(): boolean {
    return this.#opened?.pages.back() ?? false;
  }

  protected override willUpdate(): void {
    this.#form.messages = this.messages;
  }

  protected override firstUpdated(): void {
    this.#tellHost();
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

  #board({ cursor, marks, isWaiting, play }: Stage): TemplateResult {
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

  #open(game: Game, request?: ReviewRequest): void {
    const text = this.#text;
    const { edition, say } = this.#game;
    const study = new Study(game, request?.human ?? null, this.#searches);
    const pages = new Pages({
      study,
      text,
      say,
      words: new Commentary(text, edition, study),
      opponent: request?.opponent,
      redraw: () => this.requestUpdate(),
      onTurn: () => this.#onTurn(pages),
      practise: (cursor) => this.#practise(study, cursor, request),
    });
    this.#pause();
    this.#opened = { study, pages, request };
    this.#form.game = game;
    if (this.hasUpdated) this.#tellHost();
    this.requestUpdate();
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

  async #analyse({ study, pages, request }: Opened): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    study.hasFailed = false;
    const findings = await study.run(signal, () => this.requestUpdate()).catch(() => undefined);
    if (signal.aborted && !findings) return;
    study.hasFailed = !findings;
    this.requestUpdate();
    const finished = sentences(this.#text('reviewFinished'), pages.isAtFirst && pages.current.spoken());
    if (!signal.aborted) this.#game.say(findings ? finished : this.#text('reviewFailed'));
    if (findings) request?.onReviewed?.(findings.review);
  }

  /** Focus goes to the title, which every page has, before what had it is taken away. The board keeps its own. */
  #onTurn({ current }: Pages): void {
    const { title, stage } = current.view();
    const focused = this.shadowRoot?.activeElement;
    const staysOnBoard = focused?.localName === 'reversi-board' && 'cursor' in stage;
    if (focused && !staysOnBoard) this.#find('h3')?.focus({ preventScroll: true });
    this.#game.say(sentences(!focused && `${title}.`, current.spoken()));
    this.requestUpdate();
    // Scrolling needs a layout, which the next frame makes anyway.
    const showTitle = (): void => this.#find('h3')?.scrollIntoView({ block: 'nearest' });
    if (!staysOnBoard) void this.updateComplete.then(() => requestAnimationFrame(showTitle));
  }

  #practise({ start, learner }: Study, { moves, position }: Cursor, request?: ReviewRequest): void {
    const human = learner ?? position.turn ?? undefined;
    void this.#game.practise({ start, moves: transcriptOf(moves), human, level: request?.level }, request?.mode);
  }

  #tellHost(): void {
    if (!this.#opened) return;
    const { start, game, learner } = this.#opened.study;
    emit(this, 'reversi-review', { transcript: start ? null : game.moves.join(''), human: learner });
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}
