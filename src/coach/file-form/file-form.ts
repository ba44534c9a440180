import { html, nothing, type TemplateResult } from 'lit';
import { controlStyles } from '../../elements/shared/control-styles.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { ReparentableElement } from '../../elements/shared/reparentable-element.js';
import { Position } from '../../engine/position.js';
import { GameFileError, MAX_FILE_LENGTH } from '../../files/error.js';
import { formatGame, GAME_FORMATS, type GameFormat } from '../../files/format.js';
import type { Game } from '../../files/game.js';
import { type ReadSteps } from '../../files/read.js';
import { FILE_ERROR_TEXTS } from '../../i18n/en/file-errors.js';
import { FILE_TEXTS } from '../../i18n/en/files.js';
import { explainFileError } from '../../i18n/explain-file-error.js';
import type { Texts } from '../../i18n/text.js';
import { downloadFile } from '../../runtime/download.js';
import { runInTimeSlices, runToCompletion } from '../../runtime/slices.js';
import { filterGamesBySearch, renderGameChooser } from './chooser.js';
import { styles } from './styles.js';

/** Where a game came from: `open(text)`, a text or a file of the player's, or the list of that file's games. */
export type GameOrigin = 'given' | 'read' | 'chosen';

export interface FileFormOptions {
  edition?: string;
  /** For the button that reads the text box, where that leads to no review. */
  readLabel?(): string;
  say(text: string): void;
  onOpen(game: Game, origin: GameOrigin): void;
}

/** A text box with more than this would stall the page. */
const MOST_SHOWN = 100_000;
/** A text this short is read in one go. */
const MOST_AT_ONCE = 10_000;
/** A read that is over sooner shows no progress, which would only flicker. */
const QUIET_MS = 150;

/** Opens games from a text or a file, and copies or saves one. A failure changes nothing else. */
export class FileForm extends ReparentableElement {
  static override styles = [controlStyles, styles];
  static override properties = { messages: { attribute: false }, game: { attribute: false } };

  declare messages?: Partial<Texts>;
  /** The game to copy or save. Without one, the form stands open. */
  declare game?: Game;

  readonly #text = new Localizer(this, { ...FILE_TEXTS, ...FILE_ERROR_TEXTS }).text;
  readonly #options: FileFormOptions;
  #games: Game[] & { skipped?: number } = [];
  #chosen = 0;
  #query = '';
  #found: number[] = [];
  #refused = '';
  #reading?: AbortController;
  #percent?: number;
  /** A function, so that it follows the language. */
  #notice?: () => string;

  constructor(options: FileFormOptions) {
    super();
    this.#options = options;
  }

  /** Opens the first game of a text. If it is refused, the form shows it with the cause. */
  open(text: string): void {
    void this.#read(() => text, 'given');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.#find(this.game ? 'summary' : 'textarea')?.focus(options);
  }

  protected override firstUpdated(): void {
    // Only now is the language known, in which an error has to be spoken.
    if (this.#notice) this.#options.say(this.#notice());
  }

  protected override render(): TemplateResult {
    const text = this.#text;
    const { skipped } = this.#games;
    const readLabel = this.#options.readLabel?.() ?? text('fileRead');
    const games = renderGameChooser({
      text,
      games: this.#games,
      chosen: this.#chosen,
      query: this.#query,
      found: this.#found,
      onQuery: (query) => this.#search(query),
      onChoose: (index) => this.#choose(index, 'chosen'),
    });
    return html`<div class=${this.#options.edition ?? ''}>
      ${games} ${skipped ? html`<p class="hint">${text('fileSkipped', { count: skipped })}</p>` : nothing}
      <details class=${this.game ? '' : 'alone'} ?open=${!this.game}>
        <summary>${text(this.game ? 'fileTitle' : 'fileOpenTitle')}</summary>
        <label class="hint" for="text">${text('filePaste')}</label>
        <textarea
          id="text"
          class="field"
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          .value=${this.#refused}
          @paste=${this.#onPaste}
        ></textarea>
        <div class="row">
          <button class="button read" @click=${this.#readBox}>${readLabel}</button>
          <button class="button" @click=${() => this.#find('[type=file]')?.click()}>${text('fileOpen')}</button>
          <input type="file" hidden @change=${this.#readFile} />
        </div>
        ${this.#progress()}
        <p class="notice">${this.#notice?.()}</p>
        ${this.game ? this.#saving(this.game) : nothing}
      </details>
    </div>`;
  }

  #progress(): TemplateResult | typeof nothing {
    if (this.#percent === undefined) return nothing;
    return html`<div class="row reading">
      <progress max="100" value=${this.#percent} aria-label=${this.#text('fileReading')}></progress>
      <button class="button cancel" @click=${this.#cancel}>${this.#text('fileCancel')}</button>
    </div>`;
  }

  #saving(game: Game): TemplateResult {
    const text = this.#text;
    return html`<div class="row">
        <select class="field" aria-label=${text('fileFormat')}>
          <option value="transcript">${text('fileTranscript')}</option>
          <option value="pgn">PGN</option>
          <option value="ggf" ?selected=${String(game.start) !== String(Position.start)}>GGF</option>
          <option value="sgf">SGF</option>
        </select>
        <button class="button" @click=${() => this.#copy(game)}>${text('fileCopy')}</button>
        <button class="button save" @click=${() => this.#save(game)}>${text('fileSave')}</button>
      </div>
      <p class="hint">${text('fileFormats')}</p>`;
  }

  #readBox(): void {
    void this.#read(() => this.#find('textarea')?.value ?? '', 'read');
  }

  #onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    void this.#read(() => pasted, 'read');
  }

  #readFile({ target }: Event): void {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    if (!file) return;
    // Or the same file, once mended, could not be chosen again.
    picker.value = '';
    void this.#read(async () => {
      if (file.size > MAX_FILE_LENGTH) throw new GameFileError('too-large');
      const { readGamesFromBytes: readBytes } = await import('../../files/read-bytes.js');
      return readBytes(new Uint8Array(await file.arrayBuffer()));
    }, 'read');
  }

  async #read(load: () => string | Promise<ReadSteps<Game[]>>, origin: GameOrigin): Promise<void> {
    this.#stop();
    const { signal } = (this.#reading = new AbortController());
    const quietUntil = performance.now() + QUIET_MS;
    const onProgress = (share: number): void => {
      if (performance.now() > quietUntil) this.#showProgress(Math.floor(share * 100));
    };
    let shown: string | undefined;
    try {
      const loaded = load();
      shown = typeof loaded === 'string' && loaded.length <= MOST_SHOWN ? loaded : undefined;
      const beforeSlice = (share = 0): void => {
        signal.throwIfAborted();
        onProgress(share);
      };
      const isShort = shown !== undefined && shown.length <= MOST_AT_ONCE;
      const steps =
        typeof loaded === 'string'
          ? (await import('../../files/read-text.js')).readGamesFromText(loaded)
          : await loaded;
      signal.throwIfAborted();
      this.#games = isShort ? runToCompletion(steps) : await runInTimeSlices(steps, beforeSlice);
    } catch (error) {
      if (signal.aborted) return;
      this.#stop();
      if (origin === 'given') this.#refused = shown ?? '';
      this.#tell(() => explainFileError(this.#text, error));
      return;
    }
    this.#stop();
    this.#query = '';
    this.#found = filterGamesBySearch(this.#games, '');
    this.#choose(0, origin);
    const { skipped: count } = this.#games;
    if (count) this.#options.say(this.#text('fileSkipped', { count }));
  }

  #showProgress(percent: number): void {
    if (percent === this.#percent) return;
    const isFirst = this.#percent === undefined;
    this.#percent = percent;
    this.requestUpdate();
    if (!isFirst) return;
    this.#notice = undefined;
    this.#options.say(this.#text('fileReading'));
    this.#reveal('.reading');
  }

  #stop(): void {
    // Cancel is about to go, and focus with it.
    if (this.#find('.cancel:focus')) this.#find('.read')?.focus();
    this.#reading?.abort();
    this.#percent = undefined;
    this.requestUpdate();
  }

  #cancel(): void {
    this.#stop();
    this.#tell(() => this.#text('fileCancelled'));
  }

  #search(query: string): void {
    const hadSome = this.#found.length;
    this.#query = query;
    this.#found = filterGamesBySearch(this.#games, query);
    if (hadSome && !this.#found.length) this.#options.say(this.#text('fileNoneFound'));
    this.#find('.games')?.scrollTo(0, 0);
    this.requestUpdate();
  }

  #choose(index: number, origin: GameOrigin): void {
    this.#chosen = index;
    this.#notice = undefined;
    this.requestUpdate();
    if (origin !== 'given')
      this.#options.say(this.#text('fileOpened', { number: index + 1, total: this.#games.length }));
    this.#options.onOpen(this.#games[index], origin);
  }

  async #copy(game: Game): Promise<void> {
    try {
      await navigator.clipboard.writeText(formatGame(game, this.#format));
      this.#tell(() => this.#text('fileCopied'));
    } catch {
      this.#tell(() => this.#text('fileNotCopied'));
    }
  }

  #save(game: Game): void {
    const { extension, mediaType } = GAME_FORMATS[this.#format];
    const name = `reversi.${extension}`;
    downloadFile(name, mediaType, formatGame(game, this.#format));
    this.#tell(() => this.#text('fileSaved', { name }));
  }

  get #format(): GameFormat {
    return this.#find('select')?.value as GameFormat;
  }

  #find(selector: string): HTMLInputElement | null {
    return this.shadowRoot?.querySelector(selector) ?? null;
  }

  #tell(notice: () => string): void {
    this.#notice = notice;
    if (this.hasUpdated) this.#options.say(notice());
    this.requestUpdate();
    if (this.hasUpdated) this.#reveal('.notice');
  }

  #reveal(selector: string): void {
    void this.updateComplete.then(() => this.#find(selector)?.scrollIntoView({ block: 'nearest' }));
  }
}
