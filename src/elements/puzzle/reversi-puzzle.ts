import { html, nothing, type TemplateResult } from 'lit';
import { isSquare, otherSide, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import { localDate } from '../../runtime/dates.js';
import { ignoreSecondTaps } from '../../runtime/double-tap.js';
import { MoveTreeCursor } from '../../study/cursor.js';
import type { ProblemError, PuzzleProblem } from '../../study/problem.js';
import type { PuzzleEvent } from '../../study/puzzle.js';
import { pieceStyles } from '../art/pieces.js';
import { DEFAULT_EDITION, INTRINSIC_WIDTH_SPACER, renderPieceSwatch } from '../article/parts.js';
import { articleStyles } from '../article/styles.js';
import { explainBadAttribute, normalizePositionString, POSITION_STRING_VALIDATOR } from '../board/attributes.js';
import { renderBoard } from '../board/bind.js';
import { errorStyles, renderErrorBox } from '../board/error-box.js';
import { describeMarks } from '../board/mark-words.js';
import type { Announcer } from '../board/state.js';
import { isBooleanAttributeOn } from '../shared/coerce.js';
import { emit, reportBadArgument, reportError } from '../shared/events.js';
import { LiveRegion, screenReaderOnlyStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { onPageReturn } from '../shared/page-return.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { joinSentences } from '../shared/sentences.js';
import { ValidatedProperties, type Validators } from '../shared/validated-properties.js';
import { EDITION_VALIDATOR, MESSAGES_VALIDATOR, TEXT_VALIDATOR } from '../shared/validators.js';
import { ProblemLoader } from './loader.js';
import { puzzleMarks } from './marks.js';
import { PuzzleSession, type PuzzleProgress } from './session.js';
import { styles } from './styles.js';
import { ENGLISH, PuzzleDescriber } from './words.js';

/** What `<reversi-puzzle>` is showing. */
export interface PuzzleState {
  /** The position on the board. `null` while a daily puzzle is being made, and for a puzzle that cannot be shown. */
  position: string | null;
}

/** A move has been judged. */
export interface AttemptDetail {
  square: Square;
  correct: boolean;
}

/** How a puzzle was solved. */
export interface SolvedDetail {
  /** How many wrong moves were tried. */
  mistakes: number;
  /** Whether Show me was used. */
  shown: boolean;
}

interface Settings {
  position: Position;
  solution: string;
  edition: Edition;
  messages: Messages;
}

const CHECKS: Validators<Settings> = {
  position: POSITION_STRING_VALIDATOR,
  solution: TEXT_VALIDATOR,
  edition: EDITION_VALIDATOR,
  messages: MESSAGES_VALIDATOR,
};

const EMPTY_BOARD = `${'-'.repeat(64)} -`;

/**
 * A problem to solve on the board. It answers each move, and takes a wrong one back.
 *
 * @tag reversi-puzzle
 * @slot - The caption.
 * @fires {CustomEvent<AttemptDetail>} reversi-attempt - A legal move has been judged.
 * @fires {CustomEvent<SolvedDetail>} reversi-solved - The last right move has been played and answered.
 * @fires {CustomEvent<{ code: string; message: string }>} reversi-error - The puzzle cannot be shown, or a value was refused.
 * @csspart goal - Who is to move, and to do what.
 * @csspart board - The board.
 * @csspart frame - The picture of the empty board.
 * @csspart coordinates - The letters and numbers on its frame.
 * @csspart square - Each of its 64 cells.
 * @csspart comment - The answer to the reader's last move.
 * @csspart verdict - Its first words, in bold.
 * @csspart words - The control for Board in words.
 * @csspart button - Show me, which becomes Start again, and Try again.
 * @csspart error - Why the puzzle cannot be shown.
 */
export class ReversiPuzzle extends ReparentableElement {
  static override styles = [screenReaderOnlyStyles, pieceStyles, errorStyles, articleStyles, styles];

  static override properties = {
    position: {},
    solution: {},
    daily: { type: Boolean },
    edition: {},
    messages: {},
    date: { state: true },
    announcer: { state: true },
  };

  /** A position string. With no `solution` it has up to 12 empty squares, and the goal is to win or else to draw. */
  declare position?: string;
  /**
   * Both sides' moves from `position`, or else from the start, with any `{comments}`. A `(variation)` is another right
   * answer, or with a `?` after its first move, the answer to a wrong try.
   */
  declare solution?: string;
  /** `arcade` (the default) for discs, or `nook` for gems. */
  declare edition?: Edition;
  /** Replaces any text, spoken ones too. A property only. */
  declare messages?: Messages;
  /** @internal The date whose puzzle `daily` shows, in place of today's. */
  declare date?: string;
  /** @internal Replaces the puzzle's live region. Its events then stay inside the element around it. */
  declare announcer?: Announcer;
  /** @internal Called on Show me, before the move is shown. */
  declare onShowMe?: () => void;
  /** @internal Called before that. If it gives false, the press does nothing. */
  declare mayShow?: () => boolean;

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #checked = new ValidatedProperties(this, CHECKS);
  readonly #loader = new ProblemLoader((loaded) => this.#setProblem(loaded));
  readonly #liveRegion = new LiveRegion();

  #isDaily = false;
  #today = localDate(new Date());
  #stopWatchingDate?: () => void;
  #error?: ProblemError;
  #session?: PuzzleSession;

  /** Shows the puzzle of the reader's local date, in place of any other. */
  get daily(): boolean {
    return this.#isDaily;
  }

  set daily(value: boolean) {
    this.#isDaily = isBooleanAttributeOn(value);
  }

  /** What the board shows. */
  get state(): PuzzleState {
    if (this.isConnected) this.performUpdate();
    return { position: this.#cursor?.position.toString() ?? null };
  }

  /** @internal The goal and the introduction, to be spoken. */
  get task(): string {
    const [problem, words] = [this.#session?.problem, this.#words()];
    if (!problem) return '';
    return joinSentences(
      `${words.goal(problem)}.`,
      words.intro(problem),
      describeMarks(words.text, problem.solution?.marks),
    );
  }

  /** @internal For a lesson. */
  get progress(): PuzzleProgress {
    return this.#session?.progress ?? { isDone: !!this.#error, mistakes: 0, isShown: false };
  }

  /** @internal Forgets all that the reader has done. */
  reset(): void {
    if (this.#session) this.#setProblem(this.#session.problem);
  }

  /**
   * Plays a move for the reader. Resolves to whether it was right, once the reply or the taking back is done.
   * A move that is not legal resolves to false, and is no mistake.
   */
  async attempt(square: Square): Promise<boolean> {
    if (!isSquare(square)) reportBadArgument(this, 'square', square, 'a1 to h8');
    if (this.isConnected) await this.updateComplete;
    return (await this.#session?.attempt(square)) ?? false;
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.querySelector('reversi-board')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatchingDate = onPageReturn(() => this.#followDate());
    this.#followDate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatchingDate?.();
  }

  /** The tag is complete once its problem is solved and drawn. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#loader.ready;
    return super.getUpdateComplete();
  }

  protected override willUpdate(): void {
    this.#checked.refresh();
    const { position, solution } = this.#checked.values;
    const named = position && { X: 'black', O: 'white' }[normalizePositionString(this.position).slice(-1)];
    this.#loader.load({
      date: this.daily ? (this.date ?? this.#today) : undefined,
      position: this.#checked.isRefused('position') ? null : position,
      stuckSide: named && position.turn && named !== position.turn ? otherSide(position.turn) : undefined,
      solution,
    });
  }

  protected override firstUpdated(): void {
    // A second tap would take a wrong try back before its answer was seen, or play the move that Show me has starred.
    ignoreSecondTaps(this);
  }

  protected override updated(): void {
    // A lesson's Next waits for its puzzles. Its tag may not be defined yet.
    this.closest<HTMLElement & { requestUpdate?(): void }>('reversi-lesson')?.requestUpdate?.();
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const words = this.#words();
    const goal = this.#session && words.goal(this.#session.problem);
    const cause = this.#error && (explainBadAttribute(text, this, this.#checked, CHECKS) ?? words.error(this.#error));
    return html`${INTRINSIC_WIDTH_SPACER}
      <div class="root" role="group" aria-label=${goal ?? text('puzzleName')} lang=${lang} data-localized>
        ${cause ? renderErrorBox(text('puzzleFault'), cause) : this.#renderPuzzle(words)}
        ${this.announcer ? nothing : this.#liveRegion.element}
      </div>`;
  }

  #renderPuzzle(words: PuzzleDescriber): TemplateResult {
    const { text, edition } = words;
    const session = this.#session;
    const { problem, puzzle, lastEvent, isHeld } = session ?? {};
    const { title, detail } =
      session && lastEvent
        ? words.feedback(lastEvent, session)
        : { title: this.announcer && text('puzzleFindMove'), detail: problem && words.intro(problem) };
    const tryAgain = html`<button class="button filled" part="button" @click=${this.#tryAgain}>
      ${text('puzzleTryAgain')}
    </button>`;
    return html`<div class="layout">
      <p class="goal" part="goal">${problem && [renderPieceSwatch(edition, problem.side), words.goal(problem)]}</p>
      ${renderBoard({
        game: this.#cursor ?? { position: Position.parse(EMPTY_BOARD), moves: [] },
        edition,
        messages: this.#checked.values.messages,
        announcer: this.#announcer,
        context: { you: problem?.side },
        isWaiting: !puzzle || puzzle.isBusy || puzzle.isSolved,
        hint: puzzle?.isBusy ? undefined : puzzle?.hint,
        marks: session && puzzleMarks(text, session),
        onPlay: (square) => session?.play(square),
        onIllegal: isHeld ? () => session?.takeBack() : undefined,
      })}
      <div class="panel">
        <slot></slot>
        <p class="feedback" part="comment"><b part="verdict">${title}</b> <span dir="auto">${detail}</span></p>
        <div class="footer ${isHeld ? 'held' : ''}">
          <button class="button" part="button" aria-disabled=${!puzzle} @click=${this.#onButton}>
            ${text(puzzle?.isSolved ? 'puzzleAgain' : 'puzzleShowMe')}
          </button>
          ${isHeld ? tryAgain : nothing}
          <reversi-words part="words"></reversi-words>
        </div>
      </div>
    </div>`;
  }

  /** An author's position is on the board while it is still being solved. */
  get #cursor(): MoveTreeCursor | undefined {
    const given = this.daily || this.#error ? undefined : this.#checked.values.position;
    return this.#session?.puzzle.cursor ?? (given && MoveTreeCursor.open({ start: given, moves: [] }));
  }

  get #announcer(): Announcer {
    return this.announcer ?? this.#liveRegion;
  }

  #words(): PuzzleDescriber {
    return new PuzzleDescriber(this.#localizer.text, this.#checked.values.edition ?? DEFAULT_EDITION);
  }

  /** A tab may stay open for days. The date moves on unless a puzzle is half done. */
  #followDate(): void {
    if (this.#session?.lastEvent && !this.#session.puzzle.isSolved) return;
    this.#today = localDate(new Date());
    this.requestUpdate();
  }

  #setProblem(loaded?: PuzzleProblem | ProblemError): void {
    this.#session?.release();
    this.#liveRegion.clear();
    this.#error = this.#session = undefined;
    this.requestUpdate();
    if (loaded && 'code' in loaded) {
      this.#error = loaded;
      // A refused position has been reported as such.
      if (!this.#checked.isRefused('position')) reportError(this, 'bad-puzzle', this.#words().error(loaded));
    } else if (loaded) {
      const session: PuzzleSession = new PuzzleSession(loaded, (event) => this.#onEvent(event, session));
      this.#session = session;
    }
  }

  #onEvent(event: PuzzleEvent, session: PuzzleSession): void {
    if (session !== this.#session) return;
    this.requestUpdate();
    if (event.kind === 'gave-up') this.onShowMe?.();
    if (event !== session.lastEvent) return;
    this.#announcer.say(this.#words().spoken(event, session));
    const { isSolved, mistakes, isShown: shown } = session.puzzle;
    const options = { composed: !this.announcer };
    if (event.kind === 'judged') {
      emit(this, 'reversi-attempt', { square: event.square, correct: event.correct } satisfies AttemptDetail, options);
    } else if (isSolved) emit(this, 'reversi-solved', { mistakes, shown } satisfies SolvedDetail, options);
  }

  /** The button goes, so focus moves to the board, where the next try is made. */
  #tryAgain(): void {
    this.focus({ preventScroll: true });
    this.#session?.takeBack();
  }

  #onButton(): void {
    if (this.#session?.puzzle.isSolved) {
      this.#session.startAgain();
      this.requestUpdate();
      this.#announcer.say(this.task);
    } else if (this.mayShow?.() !== false) this.#session?.showMe();
  }
}
