import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { GameServices, Subject } from '../../plugins/plugin.js';
import { emit } from '../../elements/shared/events.js';
import { spokenStyles } from '../../elements/shared/live-region.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { controlStyles } from '../../elements/shared/styles.js';
import type { Side } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Texts } from '../../i18n/text.js';
import type { Game } from '../../files/index.js';
import { createFileForm, type FileForm } from '../file-form/index.js';
import { Commentary } from './commentary.js';
import { layoutStyles } from './layout-styles.js';
import { turningPoints } from './mistakes.js';
import { Study, type Analyse } from './study.js';
import { styles } from './styles.js';
import { ENGLISH } from './texts.js';
import { stage, timeline, turningList, verdict, type View } from './view.js';

/** The review of a game. It is private, and lives inside the game, whose palette and voice it uses. */
export class ReviewScreen extends LitElement {
  static override styles = [spokenStyles, controlStyles, layoutStyles, styles];
  static override properties = { messages: { attribute: false } };

  declare messages?: Partial<Texts>;

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #text = this.#localizer.text;
  readonly #game: GameServices;
  readonly #analyse: Analyse;
  readonly #form: FileForm;

  #study?: Study;
  #human: Side | null = null;
  #number = 0;
  #hasStepped = false;
  #hasFailed = false;
  #running?: AbortController;
  #slider = { number: -1, text: '' };
  #boardMessages: Partial<Texts> = {};

  constructor(game: GameServices, subject: Subject | undefined, analyse: Analyse) {
    super();
    this.#game = game;
    this.#analyse = analyse;
    this.#form = createFileForm({
      edition: game.edition,
      say: game.say,
      onOpen: (opened, origin) => {
        this.#open(opened, origin === 'given' ? (subject?.human ?? null) : null);
        if (origin !== 'read') return;
        this.focus();
        this.#reveal();
      },
    });
    if (subject?.text) this.#form.open(subject.text);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#running?.abort();
  }

  /** Goes to the slider, or without one to the verdict, or without a game to the place for one. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    (this.#find('[type=range]') ?? this.#find('h3') ?? this.#form).focus(options);
  }

  protected override willUpdate(): void {
    this.#form.messages = this.messages;
  }

  protected override firstUpdated(): void {
    this.#tellHost();
  }

  #tellHost(): void {
    const study = this.#study;
    if (!study) return;
    const isFromStart = String(study.positions[0]) === String(Position.start);
    const transcript = isFromStart ? study.moves.map(({ square }) => square).join('') : null;
    emit(this, 'reversi-review', { transcript, human: this.#human });
  }

  protected override render(): TemplateResult {
    const view = this.#study && this.#view(this.#study);
    const hasMoves = view?.study.moves.length;
    return html`<div class="review ${this.#game.edition} ${view ? '' : 'empty'}">
      ${view && stage(view)}
      <div class="sheet">
        ${view && verdict(view)} ${view && html`<p class="standing">${view.words.standing(view.number)}</p>`}
        ${hasMoves ? [timeline(view), turningList(view)] : nothing} ${this.#form}
      </div>
    </div>`;
  }

  #view(study: Study): View {
    const text = this.#text;
    const number = this.#number;
    const words = this.#words(study);
    // A screen reader says each new text of a slider that has focus, so only a step may change that.
    if (number !== this.#slider.number || this.shadowRoot?.activeElement !== this.#find('[type=range]')) {
      this.#slider = { number, text: words.spoken(number) };
    }
    const boardMessages = { ...this.messages, cellHint: text('reviewCell', { cell: '{cell}' }) };
    if (JSON.stringify(boardMessages) !== JSON.stringify(this.#boardMessages)) this.#boardMessages = boardMessages;
    return {
      text,
      words,
      study,
      number,
      edition: this.#game.edition,
      human: this.#human,
      points: study.progress === 1 ? turningPoints(study, this.#human) : undefined,
      hasFailed: this.#hasFailed,
      sliderText: this.#slider.text,
      boardMessages: this.#boardMessages,
      go: (to) => {
        this.#show(study, to);
        this.#game.say(words.spoken(this.#number));
      },
      slide: (to) => {
        this.#show(study, to);
        this.focus({ preventScroll: true });
      },
      reveal: () => this.#reveal(),
    };
  }

  #words(study: Study): Commentary {
    return new Commentary(this.#text, this.#game.edition, study, this.#human);
  }

  #show(study: Study, number: number): void {
    this.#number = Math.min(Math.max(number, 0), study.moves.length);
    this.#hasStepped = true;
    this.requestUpdate();
  }

  #open(game: Game, human: Side | null): void {
    this.#study = new Study(game, this.#analyse);
    this.#form.game = game;
    this.#human = human;
    this.#number = game.moves.length;
    this.#slider.number = -1;
    if (this.hasUpdated) this.#tellHost();
    this.#hasStepped = false;
    this.requestUpdate();
    void this.#run();
  }

  async #run(): Promise<void> {
    const study = this.#study;
    this.#running?.abort();
    if (!study || study.progress === 1 || !this.isConnected) return;
    const { signal } = (this.#running = new AbortController());
    this.#hasFailed = false;
    try {
      await study.run(signal, () => this.requestUpdate());
      this.#finish(study);
    } catch {
      if (signal.aborted) return;
      this.#hasFailed = true;
      this.#game.say(this.#text('reviewFailed'));
    }
    this.requestUpdate();
  }

  #finish(study: Study): void {
    const text = this.#text;
    const points = turningPoints(study, this.#human);
    if (points.length && !this.#hasStepped) this.#number = points[0];
    const found = points.length ? text('reviewFound', { count: points.length }) : text('reviewNoPoints');
    this.#game.say(`${text('reviewFinished')} ${study.moves.length ? found : this.#words(study).spoken(0)}`);
  }

  #reveal(): void {
    this.#find('.stage')?.scrollIntoView({ block: 'nearest' });
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}
