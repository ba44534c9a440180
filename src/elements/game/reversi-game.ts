import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Side, Square } from '../../engine/notation.js';
import type { Messages } from '../../i18n/messages.js';
import type { GameEvent } from '../../match/game-events.js';
import type { ImportOptions } from '../../match/import-export.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import type { Mode } from '../../model/modes.js';
import type { Prices, Prizes } from '../../model/prices.js';
import { readModeRecord, readRecords, type Progress, type Records } from '../../model/records.js';
import { deriveRound } from '../../model/round.js';
import type { ScreenState } from '../../model/screens.js';
import type { Opponent } from '../../opponents/host-opponent.js';
import { ignoreSecondTaps } from '../../runtime/double-tap.js';
import type { Wallet } from '../../wallet/wallet.js';
import type { ReversiBoard } from '../board/reversi-board.js';
import { asJson, asNumber, asText, coerce, isBooleanAttributeOn, undefinedIfAbsent } from '../shared/coerce.js';
import { Localizer } from '../shared/localizer.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { ValidatedProperties } from '../shared/validated-properties.js';
import { GameActions } from './controllers/actions.js';
import { DialogController } from './controllers/dialogs.js';
import { EndCardTimer } from './controllers/end-card-timer.js';
import { flipNamingSetting } from './controllers/flip-naming.js';
import { FocusController } from './controllers/focus-controller.js';
import { HintNoteController } from './controllers/hint-notes.js';
import { fireHostEvent } from './controllers/host-events.js';
import { IdleWorkController } from './controllers/idle-work.js';
import { ImportExportController } from './controllers/import-export.js';
import { LinkController } from './controllers/links.js';
import { Narrator } from './controllers/narrator.js';
import { PluginController } from './controllers/plugin-controller.js';
import { PluginScreens } from './controllers/plugin-screens.js';
import { SessionController } from './controllers/session-controller.js';
import { SoundController } from './controllers/sounds.js';
import { Presenter } from './presenter.js';
import { editionOf, gameLinkUrl, SETTINGS_VALIDATORS, type Settings } from './settings.js';
import { gameStateSnapshot, type GameState } from './snapshot.js';
import { styles } from './styles/index.js';
import { ENGLISH } from './texts.js';

/**
 * A whole game of Reversi, in the Nook or the Arcade edition.
 *
 * @tag reversi-game
 * @slot actions - The host's own controls, in the header.
 * @csspart table - The ground that everything lies on.
 * @csspart title - The game's name in the header.
 * @csspart tool - Each round button in the header.
 * @csspart purse - The Nook's coin count.
 * @csspart score - Each side's score card.
 * @csspart board - The board.
 * @csspart frame - The picture of the empty board, which casts the shadow.
 * @csspart coordinates - The letters and numbers on the frame.
 * @csspart square - Each of the 64 cells.
 * @csspart status - The line that narrates play.
 * @csspart sheet - The Nook's parchment.
 * @csspart button - Each worded button.
 * @csspart mode - Each mode's button in the Nook's menu.
 * @csspart end-card - The Nook's result, with its buttons.
 * @csspart moves - The Nook's latest moves, in a large box.
 * @csspart opponents - The Arcade's choice of opponent.
 * @csspart instructions - The Arcade's rules and keys.
 * @csspart dialog - A question, or the rules reminder.
 * @cssprop --reversi-table - The ground, in one plain colour.
 * @cssprop --reversi-text - Text on the ground; in the Arcade, on its panels too.
 * @cssprop --reversi-sheet - The Nook's parchment, the Arcade's panels, and dialogs.
 * @cssprop --reversi-ink - Text on the Nook's parchment and buttons.
 * @cssprop --reversi-panel-text - Text on the Arcade's panels and dialogs.
 * @cssprop --reversi-button - The Nook's buttons.
 * @cssprop --reversi-button-text - Text on the Nook's buttons.
 * @cssprop --reversi-edge - Borders and rules.
 * @cssprop --reversi-accent - Whose turn it is, and the coin count.
 * @cssprop --reversi-accent-text - Text on the accent, such as the Nook's Your turn tag.
 * @cssprop --reversi-highlight - The Arcade's coloured words: whose turn it is, and the result.
 * @cssprop --reversi-action - The main button.
 * @cssprop --reversi-action-text - Text on the main button.
 * @cssprop --reversi-purse - The pill around the coin count.
 * @cssprop --reversi-purse-text - The coin count.
 * @cssprop --reversi-font - The font of the text.
 * @cssprop --reversi-title-font - The font of the Nook's titles and counts.
 * @cssprop --reversi-square - The squares.
 * @cssprop --reversi-square-alt - Every other square in the Nook; the edge of the felt in the Arcade.
 * @cssprop --reversi-line - The lines between squares.
 * @cssprop --reversi-frame - The frame.
 * @cssprop --reversi-coordinates - The letters and numbers on the frame.
 * @cssprop --reversi-dot - The dots on legal squares.
 * @cssprop --reversi-mark - The last move's ring and the hint's star.
 * @cssprop --reversi-black-piece - Black's pieces, or Ruby's.
 * @cssprop --reversi-white-piece - White's pieces, or Sapphire's.
 * @fires {CustomEvent<GameEventDetails['reversi-screen']>} reversi-screen - Another screen is shown.
 * @fires {CustomEvent<GameEventDetails['reversi-navigate']>} reversi-navigate - `screens` has changed.
 * @fires {CustomEvent<GameEventDetails['reversi-start']>} reversi-start - A round began, or was continued. It is `restarted` if it replaces an unfinished one.
 * @fires {CustomEvent<GameEventDetails['reversi-move']>} reversi-move - A piece was placed.
 * @fires {CustomEvent<GameEventDetails['reversi-pass']>} reversi-pass - A side had no move and was skipped.
 * @fires {CustomEvent<GameEventDetails['reversi-end']>} reversi-end - The round ended, and its result is booked.
 * @fires {CustomEvent<GameEventDetails['reversi-hint']>} reversi-hint - A hint is shown.
 * @fires {CustomEvent<GameEventDetails['reversi-undo']>} reversi-undo - A move was taken back.
 * @fires {CustomEvent<GameEventDetails['reversi-review']>} reversi-review - A game went under review. `transcript` is null if it has a start of its own.
 * @fires {CustomEvent<GameEventDetails['reversi-progress']>} reversi-progress - With the coach: an exercise is finished. For a school's own records.
 * @fires {CustomEvent<GameEventDetails['reversi-save']>} reversi-save - Play here has changed what `exportSave` gives. An import does not fire it.
 * @fires {CustomEvent<GameEventDetails['reversi-import']>} reversi-import - A save was merged in. `rounds` is how many, finished or not, were new here.
 * @fires {CustomEvent<GameEventDetails['reversi-home']>} reversi-home - The house was pressed. Cancel it to route yourself.
 * @fires {CustomEvent<GameEventDetails['reversi-error']>} reversi-error - Something failed. The game stays playable.
 */
export class ReversiGame extends ReparentableElement {
  static override styles = styles;

  /** `nook` (the default) or `arcade`. */
  @property() @coerce(asText) edition?: Edition;
  /** `dark` (the default), or `light` for a light page. */
  @property() @coerce(asText) theme?: 'dark' | 'light';
  /** The mode to begin in. Absent: the Nook's menu, or the Arcade's `casual`. */
  @property() @coerce(asText) mode?: Mode;
  /** Rounds begin after this transcript, as practice: no prize, record or save, and free helps. */
  @property() @coerce(asText) moves?: string;
  /** A position string. Rounds begin there, as practice, and `moves` may follow it. */
  @property() @coerce(asText) position?: string;
  /** The person's side in a practice round. Absent: the side to move, but black in the Arcade with `moves` alone. */
  @property() @coerce(asText) human?: Side;
  /** The prices of the helps, as an object or as JSON. */
  @property() @coerce(asJson) prices?: Prices;
  /** The prizes for each level, as an object or as JSON. */
  @property() @coerce(asJson) prizes?: Prizes;
  /** A whole number that makes the computer's choices repeatable. */
  @property() @coerce(asNumber) seed?: number;
  /** Milliseconds before each computer move, thinking included: 0 to 60000, and 700 if absent. */
  @property({ attribute: 'reply-delay' }) @coerce(asNumber) replyDelay?: number;
  /** Where the house leads. Absent, there is no house. */
  @property({ attribute: 'home-href' }) @coerce(asText) homeHref?: string;
  /** Where the Guidebook link leads. Absent, there is no link. */
  @property({ attribute: 'guidebook-href' }) @coerce(asText) guidebookHref?: string;
  /** Where the Contact link leads. Absent, there is no link. */
  @property({ attribute: 'contact-href' }) @coerce(asText) contactHref?: string;
  /** The address of a page that holds this tag. With it, games are shared by link, and the tag opens `#reversi=…`. */
  @property({ attribute: 'link-href' }) @coerce(asText) linkHref?: string;
  /** Names this tag's record and rounds, to keep them apart from another's. Coins stay shared. */
  @property({ attribute: 'storage-key' }) @coerce(asText) storageKey?: string;
  /** A self-hosted copy of `reversi-worker.js`, for a strict content security policy. */
  @property({ attribute: 'worker-url' }) @coerce(asText) workerUrl?: string;
  /** No sound and no sound toggle. */
  @property({ type: Boolean }) @coerce(isBooleanAttributeOn) muted!: boolean;
  /** Takes coins out of the game: no wallet is shown or called, helps are free, and nothing is won. */
  @property({ type: Boolean, attribute: 'no-coins' }) @coerce(isBooleanAttributeOn) noCoins!: boolean;
  /** Offers the Rival, Master, Review, Learn, My games and Today's puzzle, once the coach is loaded. */
  @property({ type: Boolean }) @coerce(isBooleanAttributeOn) coach!: boolean;
  /** The host's own wallet, in place of `localWallet`. A property only. */
  @property() @coerce(undefinedIfAbsent) wallet?: Wallet;
  /** The host's own opponent. While it is set, the tag shows one practice round against it. A property only. */
  @property() @coerce(undefinedIfAbsent) opponent?: Opponent;
  /** Replaces any text, spoken ones too. A property only. */
  @property() @coerce(undefinedIfAbsent) messages?: Messages;
  /** @internal Rendered by a server, and removed once the framework has set the properties and listeners. */
  @property({ type: Boolean, attribute: 'defer-hydration' }) isDeferred?: boolean;

  readonly #checked = new ValidatedProperties<Settings>(this, SETTINGS_VALIDATORS);
  readonly #settings: Settings = this.#checked.values;
  readonly #english = { ...ENGLISH };
  readonly #localizer = new Localizer(this, this.#english, ENGLISH);
  readonly #plugins = new PluginController(this, this.#settings, this.#english);
  readonly #sessions = new SessionController(this, this.#settings, this.#plugins, (events) => this.#onEvents(events));
  readonly #hintNotes = new HintNoteController(this, this.#plugins, this.#sessions);
  readonly #flipNaming = flipNamingSetting(this, this.#settings);
  readonly #narrator = new Narrator(this.#localizer.text, this.#flipNaming);
  readonly #screens = new PluginScreens({
    host: this,
    settings: this.#settings,
    plugins: this.#plugins,
    sessions: this.#sessions,
    voice: {
      say: (text) => this.#narrator.say(text, this.#focus.isMoving),
      forgetSaid: this.#narrator.forget,
      isFocusMoving: () => this.#focus.isMoving,
    },
  });
  readonly #actions = new GameActions(this, this.#settings, this.#sessions, this.#screens, this.#plugins);
  readonly #links = new LinkController(this, this.#settings, this.#sessions, this.#actions);
  readonly #transfers = new ImportExportController(this, this.#sessions, () => {
    this.#checked.refresh();
    return this.#settings.storageKey ?? '';
  });
  readonly #focus = new FocusController(this);
  readonly #dialogs = new DialogController(this, this.#focus);
  readonly #sounds = new SoundController(this, () => !this.muted && EDITIONS[editionOf(this.#settings)].keepsScore);
  readonly #endCard = new EndCardTimer(this);
  readonly #presenter = new Presenter({
    host: this,
    text: this.#localizer.text,
    settings: this.#settings,
    translate: this.#localizer.translate,
    plugins: this.#plugins,
    screens: this.#screens,
    actions: this.#actions,
    dialogs: this.#dialogs,
    narrator: this.#narrator,
    sounds: this.#sounds,
    flipNaming: this.#flipNaming,
    endCard: this.#endCard,
    hintNotes: this.#hintNotes,
  });

  constructor() {
    super();
    ignoreSecondTaps(this);
    new IdleWorkController(this, this.#plugins, this.#sessions);
  }

  /** Resolves once saves are loaded, the gift is checked and the first screen is drawn. */
  get ready(): Promise<void> {
    return this.#sessions.run(() => this.#sessions.loaded).then(() => undefined);
  }

  /** A snapshot of what is on show. */
  get state(): GameState {
    const { session } = this.#sessions;
    const page = session && this.#screens.pageOf(session)?.page;
    const round = page?.round ? session && deriveRound(page.round, session.stack.rules) : session?.stack.round;
    return gameStateSnapshot(session?.stack.top?.name, round, gameLinkUrl(this.#settings, page?.linkedGame));
  }

  /** A snapshot of the results in the Nook. */
  get records(): Records {
    const known = this.#sessions.session?.records;
    const modes = [...(this.coach ? ['rival'] : []), ...Object.keys(known ?? {})] as Mode[];
    return readRecords((mode, column) => readModeRecord(known, mode)[column], modes);
  }

  /** The screen on show and those that Back leads through, first to last, as JSON for `showScreens`. */
  get screens(): ScreenState[] {
    return structuredClone(this.#sessions.session?.stack.states ?? []);
  }

  /** With the coach: a snapshot of the Rival's level, the best so far, and the streak of daily puzzles. */
  get progress(): Progress {
    const save = this.#sessions.session?.stack.saveFile.latest;
    const parts = save ? this.#plugins.all.map((plugin) => plugin.progress?.(save)) : [];
    return parts.reduce<Progress>((all, part) => ({ ...all, ...part }), {
      rivalLevel: 0,
      rivalBest: 0,
      streak: 0,
      lessons: [],
    });
  }

  /** Continues that mode's unfinished round, or begins one. */
  start(mode: Mode): Promise<boolean> {
    return this.#actions.start(mode);
  }

  /** Shows that mode's latest round even if it is finished, as a reload does, or begins one. For a host's router. */
  resume(mode: Mode): Promise<boolean> {
    return this.#actions.resume(mode);
  }

  /** Shows the Nook's menu. The round is kept. */
  menu(): Promise<boolean> {
    return this.#actions.menu();
  }

  /** Does what the header's back arrow does. False where there is none. */
  back(): Promise<boolean> {
    return this.#actions.back();
  }

  /**
   * For a host's router: returns to what `screens` gave, also after a reload. Called before the first screen is drawn, it
   * takes that one's place. False if it could show only the first of them, or none.
   */
  showScreens(screens: ScreenState[]): Promise<boolean> {
    return this.#actions.restore(screens);
  }

  /** Places the person's piece. It does not wait for the reply. */
  play(square: Square): Promise<boolean> {
    return this.#actions.play(square);
  }

  /** Goes back to before the person's last move, at its price and without asking. */
  undo(): Promise<boolean> {
    return this.#actions.help('undo');
  }

  /** Marks a good move, at its price. One already paid for resolves true. */
  hint(): Promise<boolean> {
    return this.#actions.help('hint');
  }

  /** Begins the round afresh, at its price and without asking. */
  restart(): Promise<boolean> {
    return this.#actions.help('restart');
  }

  /**
   * With the coach: opens the review of the round just finished, or of the game in `text`, in which `human` is the
   * reader's side. Never during a round, which in the Arcade begins with the first move.
   */
  review(text?: string, options?: { human?: Side | null }): Promise<boolean> {
    return text === undefined ? this.#actions.reviewRound() : this.#actions.reviewText(text, options?.human ?? null);
  }

  /** Opens the game in a link from `state.link`. False, with the error `bad-link`, if it cannot. A round in progress is kept. */
  openLink(url: string): Promise<boolean> {
    return this.#links.open(url);
  }

  /** The progress under this `storage-key`, and the built-in wallet's balance, as a text for `importSave`. */
  exportSave(): Promise<string> {
    return this.#transfers.export();
  }

  /**
   * Merges a text from `exportSave` into this `storage-key`. It is safe to repeat, in any order, and pays nothing. With
   * `coins`, it raises the built-in balance to the text's. False, with the error `bad-save`, for any other text.
   */
  importSave(text: string, options?: ImportOptions): Promise<boolean> {
    return this.#transfers.import(text, options);
  }

  /** With the coach, in the Nook: shows Learn. A round in progress is kept. */
  showLearn(): Promise<boolean> {
    return this.#actions.show({ name: 'learn' });
  }

  /** With the coach, in the Nook: shows a lesson of the course. False for an unknown id. A round in progress is kept. */
  showLesson(id: string): Promise<boolean> {
    return this.#actions.show({ name: 'lesson', state: { id } });
  }

  /** With the coach, in the Nook: shows Practice. False when no mistake is due. A round in progress is kept. */
  showPractice(): Promise<boolean> {
    return this.#actions.show({ name: 'practice' });
  }

  /** With the coach: shows Your own board as it was left, or with the game or position in `text`. A Nook round is kept. */
  showBoard(text?: string): Promise<boolean> {
    return this.#actions.showBoard(text);
  }

  /** With the coach, in the Nook: shows My games. A round in progress is kept. */
  showGames(): Promise<boolean> {
    return this.#actions.show({ name: 'games' });
  }

  /** With the coach, in the Nook: shows Today's puzzle. A round in progress is kept. */
  showPuzzle(): Promise<boolean> {
    return this.#actions.show({ name: 'puzzle' });
  }

  protected override shouldUpdate(): boolean {
    return this.hasUpdated || !this.isDeferred;
  }

  protected override willUpdate(): void {
    this.#checked.refresh();
  }

  protected override render(): TemplateResult {
    const { session } = this.#sessions;
    const dialog = session && this.#presenter.dialog(session);
    return html`<div
      class="root ${editionOf(this.#settings)} ${this.#settings.theme}"
      lang=${this.#localizer.lang}
      data-localized
      @keydown=${this.#onKeyDown}
      @pointerup=${this.#onPointerUp}
      @reversi-show-keys=${this.#onShowKeys}
      @reversi-show-words=${this.#onShowWords}
    >
      <div class="frame" part="table" tabindex="-1">
        <div class="scroller" ?inert=${!!dialog}>${session && this.#presenter.screen(session)}</div>
        <div class="anchor spoken" tabindex="-1"></div>
        ${dialog}
      </div>
      ${this.#narrator.region.element}
    </div>`;
  }

  #onEvents(events: GameEvent[]): void {
    this.#narrator.onBalance(this.#sessions.session?.balance);
    const { session } = this.#sessions;
    const extra = session && this.#presenter.endCardExtra(session);
    if (session && events.some(({ type }) => type === 'navigate')) void this.#screens.load(session);
    const round = session?.stack.round ?? null;
    const hintNote = this.#hintNotes.noteFor(round, this.#localizer.translate);
    this.#narrator.onEvents(events, editionOf(this.#settings), round, extra, hintNote);
    this.#sounds.onEvents(events);
    for (const each of events) {
      this.#presenter.onEvent(each);
      this.#dialogs.onEvent(each);
      this.#focus.onEvent(each);
      this.#endCard.onEvent(each);
      fireHostEvent(this, each);
    }
    this.requestUpdate();
  }

  // Any board inside the game may ask for these two. Cancelling tells it that the game has answered.
  #onShowKeys(event: Event): void {
    event.preventDefault();
    this.#dialogs.remind('keys');
  }

  #onShowWords(event: CustomEvent<ReversiBoard>): void {
    event.preventDefault();
    this.#dialogs.showWords(event.detail);
  }

  #onPointerUp(): void {
    this.#sounds.wake();
  }

  #onKeyDown(event: KeyboardEvent): void {
    this.#sounds.wake();
    this.#focus.forwardKey(event);
    if (event.repeat && event.key === 'Enter' && this.renderRoot.contains(event.target as Node)) {
      // A held Enter would press a button, and pay for it, again and again.
      event.preventDefault();
    }
  }
}
