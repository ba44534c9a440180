import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { pieceStyles } from '../../elements/art/pieces.js';
import { renderBoard } from '../../elements/board/bind.js';
import { ReplayDescriber } from '../../elements/replay/words.js';
import { controlStyles } from '../../elements/shared/control-styles.js';
import { screenReaderOnlyStyles } from '../../elements/shared/live-region.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { pageStyles } from '../../elements/shared/page-styles.js';
import { PluginScreen } from '../../elements/shared/plugin-screen.js';
import type { Game } from '../../files/game.js';
import { OWN_BOARD_TEXTS } from '../../i18n/en/own-board.js';
import type { LinkedGame } from '../../model/link.js';
import type { GameApi } from '../../plugins/plugin.js';
import { asRecord } from '../../runtime/fields.js';
import { LatestTask } from '../../runtime/latest-task.js';
import { serializeGame } from '../review/screen/state.js';
import { readDraft } from './draft.js';
import { ExplorePage } from './explore-page.js';
import type { VariationExplorer } from './explorer.js';
import { ImportExportPage } from './import-export-page.js';
import { layoutStyles } from './layout-styles.js';
import type { OwnBoardPage, OwnBoardPageHost, OwnBoardPageView } from './page.js';
import { PlayFromHerePage } from './play-page.js';
import type { ScoreMoves } from './scores.js';
import { SetupPage } from './setup-page.js';
import { SharePage } from './share-page.js';
import { openExplorer, readSavedBoard, saveBoard, type OwnBoardPageState, type OwnBoardState } from './state.js';
import { styles } from './styles.js';
import { ENGLISH } from './texts.js';

/** Your own board, with the pages that open over it. */
export class BoardScreen extends PluginScreen implements OwnBoardPageHost {
  static override styles = [screenReaderOnlyStyles, controlStyles, pieceStyles, pageStyles, styles, layoutStyles];

  readonly text = new Localizer(this, ENGLISH, OWN_BOARD_TEXTS).text;
  readonly scoreMoves: ScoreMoves;
  explorer!: VariationExplorer;
  showsScores = true;

  /** The states that this element wrote. One that comes back is not read again, since the explorer may be further on. */
  readonly #written = new WeakMap<object, VariationExplorer>();
  readonly #replacing = new LatestTask();
  readonly #saving = new LatestTask();
  readonly #explorePage: ExplorePage;
  #page: OwnBoardPage;
  #pageName?: string;
  #listening?: AbortController;

  constructor(game: GameApi, scoreMoves: ScoreMoves) {
    super(game);
    this.scoreMoves = scoreMoves;
    this.#page = this.#explorePage = new ExplorePage(this);
  }

  get boardState(): OwnBoardState {
    const { human, mode, level } = this.#state;
    return { game: serializeGame(this.explorer.game), path: this.explorer.path, human, mode, level };
  }

  /** The moves to the position on show. */
  get linkedGame(): LinkedGame | undefined {
    if (!this.hasUpdated || this.#page instanceof ImportExportPage) return undefined;
    const { game, path = [] } = this.boardState;
    return { screen: 'board', start: game?.start, moves: path };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    this.ownerDocument.addEventListener('visibilitychange', () => this.#notifyPage(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#notifyPage();
  }

  openPage(page: OwnBoardPageState): void {
    // Back and a reload must find the board as it is now.
    this.#replacing.cancel();
    void this.game.replace(this.#write());
    void this.game.open('board', this.#write(page));
  }

  record(page?: OwnBoardPageState): void {
    const state = this.#write(page);
    const board = { game: state.game, path: state.path, hidesScores: !this.showsScores };
    this.#replacing.run(() => this.game.replace(state));
    this.#saving.run(() => this.game.write((save) => saveBoard(save, board)));
    this.requestUpdate();
  }

  finishWith(game: Game): void {
    void this.game.back().then((isBack) => isBack && this.game.replace({ game: serializeGame(game) }));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has('state')) return;
    const [state, before] = [this.#state, this.explorer];
    const known = this.#written.get(state);
    const saved = known ? {} : readSavedBoard(this.context.save);
    this.explorer = known ?? openExplorer(state, saved);
    if (!this.hasUpdated) this.showsScores = !saved.hidesScores;
    const name = typeof state.text === 'string' ? 'text' : state.page?.name;
    const [isNewPage, isNewGame] = [name !== this.#pageName, this.explorer !== before];
    if (isNewPage || !known) this.#turnTo(this.#createPage(state));
    this.#pageName = name;
    if (isNewGame && name !== 'text') this.record(state.page);
    const { cursor, game } = this.explorer;
    // On the way back from Set up, Orca does not say the title that takes focus.
    if (!name && (isNewPage || isNewGame))
      this.game.say(new ReplayDescriber(this.text, this.game.edition, game).spoken(cursor, cursor));
  }

  protected override render(): TemplateResult {
    const { title, note = '', stage, legend, sheet } = this.#page.view();
    const hasBoard = 'game' in stage;
    this.game.setHeading({ title, note });
    return html`<div
      class="own ${this.game.edition} on-${this.#pageName ?? 'board'}"
      @keydown=${this.#forward}
      @paste=${this.#forward}
      @pointerdown=${this.#forward}
      @pointermove=${this.#forward}
    >
      <h3 class="spoken" tabindex="-1">${title}</h3>
      <div class="stage">${hasBoard ? this.#board(stage) : stage}</div>
      <div class="legend">${legend} ${hasBoard ? html`<reversi-words></reversi-words>` : nothing}</div>
      <div class="sheet">${sheet}</div>
    </div>`;
  }

  protected override updated(): void {
    this.#notifyPage();
  }

  get #state(): OwnBoardState {
    return asRecord(this.state);
  }

  readonly #forward = (event: Event): void => this.#page.handleEvent?.(event);

  #board(stage: Exclude<OwnBoardPageView['stage'], TemplateResult>): TemplateResult {
    return renderBoard({ ...stage, edition: this.game.edition, messages: this.messages, announcer: this.game });
  }

  #write(page?: OwnBoardPageState): OwnBoardState {
    const state = { ...this.boardState, page };
    this.#written.set(state, this.explorer);
    return state;
  }

  #createPage({ text, page }: OwnBoardState): OwnBoardPage {
    if (typeof text === 'string') return new ImportExportPage(this, text);
    if (page?.name === 'setup') return new SetupPage(this, readDraft(page.draft));
    if (page?.name === 'share') return new SharePage(this);
    return page?.name === 'play' && this.explorer.cursor.position.turn ? new PlayFromHerePage(this) : this.#explorePage;
  }

  /** Focus goes to the title, which every page has, before what had it is taken away. */
  #turnTo(page: OwnBoardPage): void {
    if (page === this.#page) return;
    this.#replacing.cancel();
    this.#page.updated?.(false);
    this.#page = page;
    if (!this.hasUpdated) return;
    this.game.forgetSaid();
    const title = this.find('h3');
    const focused = this.shadowRoot?.activeElement;
    if (focused && focused !== title) title?.focus({ preventScroll: true });
    else this.game.say(`${page.view().title}.`);
    this.closest('.scroller')?.scrollTo(0, 0);
  }

  #notifyPage(): void {
    if (this.hasUpdated) this.#page.updated?.(this.isConnected && !this.ownerDocument.hidden);
  }
}
