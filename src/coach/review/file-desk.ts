import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import {
  decodeGameFile,
  formatGame,
  GameFileError,
  MAX_LENGTH,
  parseGames,
  type Game,
  type GameFormat,
} from '../../files/index.js';
import { explainFileError } from '../../i18n/explain-file-error.js';
import type { ReviewText } from './texts.js';

interface Options {
  text: ReviewText;
  say(text: string): void;
  /** Another game is to be reviewed. `isNew` if it comes from a new text or file. */
  onOpen(game: Game, isNew: boolean): void;
}

/** A text box with more than this would stall the page. */
const MOST_SHOWN = 100_000;

/** Opens games from a text or a file, and copies or saves the one under review. A failure changes nothing else. */
export class FileDesk {
  readonly #host: LitElement;
  readonly #options: Options;
  readonly #refused: string = '';
  #games: Game[] = [];
  #chosen = 0;
  /** A function, so that it follows the language. */
  #notice?: () => string;

  constructor(host: LitElement, first: string, options: Options) {
    this.#host = host;
    this.#options = options;
    try {
      if (first) this.#games = parseGames(first);
    } catch (error) {
      this.#notice = () => explainFileError(options.text, error);
      if (first.length <= MOST_SHOWN) this.#refused = first;
    }
  }

  get game(): Game | undefined {
    return this.#games[this.#chosen];
  }

  sayNotice(): void {
    if (this.#notice) this.#options.say(this.#notice());
  }

  /** By number, since a list of thousands would be no use. */
  chooser(): TemplateResult | typeof nothing {
    const total = this.#games.length;
    if (total < 2) return nothing;
    const onChange = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      const number = Math.min(Math.max(Math.round(field.valueAsNumber), 1), total) || this.#chosen + 1;
      field.value = String(number);
      if (number !== this.#chosen + 1) this.#choose(number - 1, false);
    };
    return html`<label class="row">
      ${this.#options.text('fileGame', { total })}
      <input class="field" type="number" min="1" max=${total} .value=${String(this.#chosen + 1)} @change=${onChange} />
    </label>`;
  }

  render(): TemplateResult {
    const { text } = this.#options;
    const { game } = this;
    const button = (label: string, act: () => unknown): TemplateResult =>
      html`<button class="button" @click=${act}>${label}</button>`;
    const picker = (): HTMLInputElement => this.#field('[type=file]');
    const saving =
      game &&
      html`<div class="row">
        <select class="field" aria-label=${text('fileFormat')}>
          <option value="transcript">${text('fileTranscript')}</option>
          <option value="pgn">PGN</option>
          <option value="ggf">GGF</option>
        </select>
        ${button(text('fileCopy'), () => this.#copy(game))}${button(text('fileSave'), () => this.#save(game))}
      </div>`;
    const field = html`<textarea
      id="text"
      class="field"
      rows="3"
      spellcheck="false"
      .value=${this.#refused}
    ></textarea>`;
    return html`<details ?open=${!game}>
      <summary>${text('fileTitle')}</summary>
      <label for="text">${text('filePaste')}</label>
      ${field}
      <p class="notice">${this.#notice?.()}</p>
      <div class="row">
        ${button(text('fileRead'), () => this.#open(() => this.#field('textarea').value))}
        ${button(text('fileOpen'), () => picker().click())}
        <input type="file" hidden @change=${() => this.#openFile(picker())} />
      </div>
      ${saving}
    </details>`;
  }

  async #open(read: () => string | Promise<string>): Promise<void> {
    try {
      this.#games = parseGames(await read());
    } catch (error) {
      this.#tell(() => explainFileError(this.#options.text, error));
      return;
    }
    this.#choose(0, true);
  }

  #openFile(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (!file) return;
    // Or the same file, once mended, could not be chosen again.
    picker.value = '';
    void this.#open(async () => {
      if (file.size > MAX_LENGTH) throw new GameFileError('too-large');
      return decodeGameFile(await file.arrayBuffer());
    });
  }

  #choose(index: number, isNew: boolean): void {
    const options = this.#options;
    this.#chosen = index;
    this.#notice = undefined;
    options.say(options.text('fileOpened', { number: index + 1, total: this.#games.length }));
    options.onOpen(this.#games[index], isNew);
  }

  async #copy(game: Game): Promise<void> {
    const { text } = this.#options;
    try {
      await navigator.clipboard.writeText(formatGame(game, this.#format));
      this.#tell(() => text('fileCopied'));
    } catch {
      this.#tell(() => text('fileNotCopied'));
    }
  }

  #save(game: Game): void {
    const format = this.#format;
    const href = URL.createObjectURL(new Blob([formatGame(game, format)]));
    const download = `reversi.${format === 'transcript' ? 'txt' : format}`;
    Object.assign(document.createElement('a'), { href, download }).click();
    URL.revokeObjectURL(href);
  }

  get #format(): GameFormat {
    return this.#field('select').value as GameFormat;
  }

  #field(selector: string): HTMLInputElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLInputElement;
  }

  #tell(notice: () => string): void {
    this.#notice = notice;
    this.sayNotice();
    this.#host.requestUpdate();
  }
}
