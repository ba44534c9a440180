import { html, type PropertyValues, type TemplateResult } from 'lit';
import { emit } from '../../../elements/shared/events.js';
import { joinSentences } from '../../../elements/shared/sentences.js';
import type { LinkedGame } from '../../../model/link.js';
import type { GameApi } from '../../../plugins/plugin.js';
import { asRecord } from '../../../runtime/fields.js';
import { createFileForm, type FileForm } from '../../file-form/index.js';
import { recordAccuracies, type FinishedGame } from '../../games/game-list.js';
import { storeReview } from '../../habit/store-review.js';
import { squaresOfLine } from '../../ideas/lines.js';
import { renderLessonLink } from '../../why/lesson-link.js';
import { ReviewCommentary } from '../commentary.js';
import type { ReviewSearcher } from '../move-scores.js';
import { ReviewSession } from '../review-session.js';
import { PageFrame } from './page-frame.js';
import { ReviewPages } from './pages.js';
import { deserializeGame, serializeGame, type ReviewState } from './state.js';

interface Opened {
  study: ReviewSession;
  pages: ReviewPages;
  /** The state that it was opened with. */
  source: ReviewState;
}

/** What tells one reviewed game from another. */
const identityOf = ({ game, human }: ReviewState): string => JSON.stringify([game, human]);

/** A review opened from an address knows the moves, but not the round. */
const isReviewed = (kept: FinishedGame, { game, human, roundId }: ReviewState): boolean =>
  !game?.start && kept.transcript === game?.moves.join('') && kept.human === human && kept.id === (roundId ?? kept.id);

/** The review of a game. */
export class ReviewScreen extends PageFrame {
  readonly #searches: ReviewSearcher;
  readonly #form: FileForm;
  #opened?: Opened;
  #running?: AbortController;

  constructor(game: GameApi, searches: ReviewSearcher) {
    super(game);
    this.#searches = searches;
    this.#form = createFileForm({
      edition: game.edition,
      say: game.say,
      onOpen: (opened, origin) => {
        const human = origin === 'given' ? this.#state.human : undefined;
        void game.replace({ game: serializeGame(opened), human }).then(() => origin === 'read' && this.focus());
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
  protected override focusTarget(): HTMLElement | null {
    return this.find('h3') ?? this.#form;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#form.messages = this.messages;
    const state = this.#state;
    if (changed.has('state')) {
      if (typeof state.text === 'string' && state.text) this.#form.open(state.text);
      if (identityOf(state) !== identityOf(this.#opened?.source ?? {})) this.#open(state);
    }
    const pages = this.#opened?.pages;
    if (pages?.show(state.page) && this.hasUpdated) this.announce(pages.current);
  }

  protected override render(): TemplateResult {
    const pages = this.#opened?.pages;
    const study = this.#opened?.study;
    const players = { you: study?.learner, names: { black: study?.game.black, white: study?.game.white } };
    // The form stays in the page while it is hidden, so that it keeps its text and goes on reading.
    const form = html`<div
      class="form"
      ?hidden=${pages && !pages.isAtFirst}
      @keydown=${(event: Event) => event.stopPropagation()}
    >
      ${this.#form}
    </div>`;
    return this.renderPage(pages?.current, players, form);
  }

  get linkedGame(): LinkedGame | undefined {
    const game = this.#opened?.source.game;
    return game && { screen: 'review', start: game.start, moves: game.moves };
  }

  get #state(): ReviewState {
    return asRecord(this.state);
  }

  #open(source: ReviewState): void {
    this.#pause();
    this.#opened = undefined;
    const game = (this.#form.game = deserializeGame(source.game));
    if (!game) return;
    const text = this.text;
    const { edition, say, open, replace, back } = this.game;
    const { human = null, mode, level } = source;
    const study = new ReviewSession(game, human, this.#searches);
    const pages = new ReviewPages({
      study,
      text,
      say,
      words: new ReviewCommentary(text, edition, study, mode && (() => this.context.modeName(mode))),
      lessonLink: (idea) => renderLessonLink(this.game, text, idea),
      opponent: human && mode ? this.context.modeName(mode, level) : undefined,
      playAgain: mode && (() => void this.game.start(mode)),
      redraw: () => this.requestUpdate(),
      open: (page) => void open('review', { ...source, page }),
      replace: (page) => void replace({ ...source, page }),
      back: () => void back(),
      explore: ({ moves }) => void open('board', { game: source.game, path: squaresOfLine(moves), human, mode, level }),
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
    const finished = joinSentences(this.text('reviewFinished'), pages.isAtFirst && pages.current.spoken());
    if (!signal.aborted) this.game.say(findings ? finished : this.text('reviewFailed'));
    const own = findings?.moves.filter(({ side }) => side === source.human);
    const matches = (kept: FinishedGame): boolean => isReviewed(kept, source);
    if (own?.length) void storeReview(this.game.write, matches, own);
    else if (findings && !source.human)
      void this.game.write((save) => recordAccuracies(save, matches, findings.review.accuracy));
  }
}
