import { html, nothing, type TemplateResult } from 'lit';
import { COIN_SVG } from '../../elements/art/coin.js';
import type { SolvedDetail } from '../../elements/puzzle/reversi-puzzle.js';
import { controlStyles } from '../../elements/shared/control-styles.js';
import { emit } from '../../elements/shared/events.js';
import { Localizer } from '../../elements/shared/localizer.js';
import { onNewDay } from '../../elements/shared/new-day.js';
import { pageStyles } from '../../elements/shared/page-styles.js';
import { PluginScreen } from '../../elements/shared/plugin-screen.js';
import { joinSentences } from '../../elements/shared/sentences.js';
import { DAILY_TEXTS } from '../../i18n/en/daily.js';
import { isDate } from '../../runtime/dates.js';
import { asRecord } from '../../runtime/fields.js';
import { dateFormatter, dayBefore, today } from '../calendar.js';
import { puzzleStatusOn, recordPuzzleSolved, recordSolutionShown, streakAtStake } from './puzzle-log.js';
import { styles } from './styles.js';
import { describePuzzleReward } from './words.js';

/** Today's puzzle, and after it those of earlier days. */
export class DailyScreen extends PluginScreen {
  static override styles = [controlStyles, pageStyles, styles];

  readonly #localizer = new Localizer(this, DAILY_TEXTS);
  /** The date whose puzzle counts, even if midnight passes while it is on show. */
  #opened = today();
  #date = this.#opened;
  /** Whether the puzzle on show has been played to its end here. */
  #isFinished = false;
  #coinsWon = 0;
  /** Show me has been pressed once, and waits for a second press. */
  #isAsking = false;
  #stopWatchingDate?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatchingDate = onNewDay(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatchingDate?.();
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector('reversi-puzzle')?.focus(options);
    void this.#introduce();
  }

  protected override willUpdate(): void {
    const { date } = asRecord(this.state);
    const wanted = isDate(date) && date < this.#opened ? date : this.#opened;
    if (wanted === this.#date) return;
    this.#date = wanted;
    this.#isFinished = this.#isAsking = false;
    this.#coinsWon = 0;
  }

  protected override render(): TemplateResult {
    const isOver = this.#isFinished || this.#isSolved;
    const next = this.#nextButton(isOver);
    return html`<div class="daily ${next === nothing ? '' : 'has-next'}">
      <h3>${this.#heading}</h3>
      <div class="sheet"></div>
      <reversi-puzzle
        bare
        daily
        .date=${this.#date}
        .edition=${this.game.edition}
        .messages=${this.messages}
        .announcer=${this.game}
        .onShowMe=${this.#onShowMe}
        .mayShow=${this.#mayShow}
        @reversi-attempt=${() => this.#ask(false)}
        @reversi-solved=${this.#onSolved}
      ></reversi-puzzle>
      ${next}
      <p class=${this.#coinsWon ? 'won' : this.#isAsking ? 'warning' : ''}>
        ${this.#coinsWon ? COIN_SVG : nothing} ${this.#stake}
      </p>
    </div>`;
  }

  /** It stays while earlier days are on show, so that one can be skipped and focus is not lost. */
  #nextButton(isOver: boolean): TemplateResult | typeof nothing {
    if (this.#isAsking) {
      const keepTrying = (): void => {
        this.#ask(false);
        this.renderRoot.querySelector('reversi-puzzle')?.focus({ preventScroll: true });
      };
      return html`<button class="button primary" @click=${keepTrying}>
        ${this.#localizer.text('dailyKeepTrying')}
      </button>`;
    }
    const isNewDay = today() !== this.#opened;
    if (this.#counts && !isOver && !isNewDay) return nothing;
    return html`<button class="button ${isOver ? 'primary' : ''}" @click=${() => this.#turnPage(isNewDay)}>
      ${this.#localizer.text(isNewDay ? 'dailyTitle' : 'dailyEarlier')}
    </button>`;
  }

  get #counts(): boolean {
    return this.#date === this.#opened;
  }

  get #isSolved(): boolean {
    return this.#counts && puzzleStatusOn(this.context.save, this.#date) === 'solved';
  }

  get #heading(): string {
    const { text, lang } = this.#localizer;
    const date = dateFormatter(lang, { weekday: 'long', day: 'numeric', month: 'long' })(this.#date);
    return `${text(this.#date === today() ? 'dailyTitle' : 'dailyEarlier')} · ${date}`;
  }

  get #stake(): string {
    const { text } = this.#localizer;
    if (!this.#counts) return text('dailyUnpaid');
    if (this.#isAsking) return text('dailyEndsStreak', { count: streakAtStake(this.context.save, this.#date) });
    const stake = describePuzzleReward(text, this.context, this.#date);
    if (this.#coinsWon) return joinSentences(text('dailyWon', { count: this.#coinsWon }), stake);
    // The board is fresh on a second visit, so the words must say that it is done.
    return this.#isSolved && !this.#isFinished ? `${text('dailySolved')} · ${stake}` : stake;
  }

  /** Focus goes to the board, which says nothing of what is asked. */
  async #introduce(): Promise<void> {
    await this.updateComplete;
    const puzzle = this.renderRoot.querySelector('reversi-puzzle');
    await puzzle?.updateComplete;
    if (this.isConnected) this.game.say(joinSentences(`${this.#heading}.`, puzzle?.task, this.#stake));
  }

  async #turnPage(isNewDay: boolean): Promise<void> {
    if (isNewDay) this.#opened = today();
    await this.game.replace(isNewDay ? {} : { date: dayBefore(this.#date) });
    this.focus({ preventScroll: true });
  }

  #ask(isAsking: boolean): void {
    this.#isAsking = isAsking;
    this.requestUpdate();
    if (isAsking) this.game.say(this.#stake);
  }

  readonly #mayShow = (): boolean => {
    this.#ask(!this.#isAsking && this.#counts && streakAtStake(this.context.save, this.#date) > 0);
    return !this.#isAsking;
  };

  readonly #onShowMe = (): void => {
    const date = this.#date;
    void this.game.write((save) => recordSolutionShown(save, date));
  };

  async #onSolved({ detail }: CustomEvent<SolvedDetail>): Promise<void> {
    this.#isFinished = true;
    this.requestUpdate();
    const date = this.#date;
    let coins = 0;
    if (this.#counts && !detail.shown) {
      await this.game.write((save) => {
        const change = recordPuzzleSolved(save, date, this.context.pricing, this.game.storageKey);
        coins = change?.prize?.amount ?? 0;
        return change;
      });
    }
    emit(this, 'reversi-progress', { kind: 'puzzle', id: date, ...detail });
    if (date !== this.#date || !this.isConnected) return;
    this.#coinsWon = coins;
    this.requestUpdate();
    if (this.#counts) this.game.say(this.#stake);
  }
}
