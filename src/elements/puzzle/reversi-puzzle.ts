import { html, nothing, type TemplateResult } from 'lit';
import { isSquare, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Step } from '../../engine/replay.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import { localDate } from '../../runtime/dates.js';
import { Cursor } from '../../study/cursor.js';
import type { ProblemError, Problem } from '../../study/problem.js';
import { Puzzle, type PuzzleEvent } from '../../study/puzzle.js';
import { pieceStyles } from '../art/pieces.js';
import { chip, DEFAULT_EDITION, errorBox } from '../article/parts.js';
import { articleStyles } from '../article/styles.js';
import { renderBoard } from '../board/bind.js';
import { rippleMs } from '../board/motion.js';
import type { Announcer } from '../board/state.js';
import { CheckedProperties } from '../shared/checked-properties.js';
import { EDITION, MESSAGES, POSITION, TEXT } from '../shared/checks.js';
import { isOn } from '../shared/coerce.js';
import { badArgument, emit, reportError } from '../shared/events.js';
import { LiveRegion, spokenStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { MovableElement } from '../shared/movable-element.js';
import { onPageReturn } from '../shared/page-return.js';
import { sentences } from '../shared/sentences.js';
import { marksOf } from './marks.js';
import { ProblemLoader } from './loader.js';
import { styles } from './styles.js';
import { ENGLISH, PuzzleWords } from './words.js';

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

/** How long a placement rests on the board once its pieces have turned. */
const PAUSE_MS = { right: 350, wrong: 600 };

const EMPTY_BOARD = `${'-'.repeat(64)} -`;

const pause = ({ square, flipped }: Step, verdict: keyof typeof PAUSE_MS): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, rippleMs(square, flipped) + PAUSE_MS[verdict]));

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
 * @csspart button - Show me, which becomes Start again.
 * @csspart error - Why the puzzle cannot be shown.
 */
export class ReversiPuzzle extends MovableElement {
  static override styles = [spokenStyles, pieceStyles, articleStyles, styles];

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
  /** The author's own line, as a transcript of both sides' moves from `position`, or else from the start. */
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

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #checked = new CheckedProperties<Settings>(this, {
    position: POSITION,
    solution: TEXT,
    edition: EDITION,
    messages: MESSAGES,
  });
  readonly #loader = new ProblemLoader((loaded) => this.#setProblem(loaded));
  readonly #liveRegion = new LiveRegion();

  #isDaily = false;
  #today = localDate(new Date());
  #stopWatchingDate?: () => void;
  #error?: ProblemError;
  #problem?: Problem;
  #puzzle?: Puzzle;
  /** The latest event that has feedback. */
  #lastEvent?: PuzzleEvent;

  /** Shows the puzzle of the reader's local date, in place of any other. */
  get daily(): boolean {
    return this.#isDaily;
  }

  set daily(value: boolean) {
    this.#isDaily = isOn(value);
  }

  /** What the board shows. */
  get state(): PuzzleState {
    if (this.isConnected) this.performUpdate();
    return { position: this.#cursor?.position.toString() ?? null };
  }

  /** @internal The goal and the introduction, to be spoken. */
  get task(): string {
    const [problem, words] = [this.#problem, this.#words()];
    return problem ? sentences(`${words.goal(problem)}.`, words.intro(problem)) : '';
  }

  /**
   * Plays a move for the reader. Resolves to whether it was right, once the reply or the taking back is done.
   * A move that is not legal resolves to false, and is no mistake.
   */
  async attempt(square: Square): Promise<boolean> {
    if (!isSquare(square)) badArgument(this, 'square', square, 'a1 to h8');
    if (this.isConnected) await this.updateComplete;
    return (await this.#puzzle?.attempt(square)) ?? false;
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
    this.#loader.load({
      date: this.daily ? (this.date ?? this.#today) : undefined,
      position: this.#checked.isRefused('position') ? null : this.#checked.values.position,
      solution: this.#checked.values.solution,
    });
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const words = this.#words();
    const goal = this.#problem && words.goal(this.#problem);
    return html`<div class="root" role="group" aria-label=${goal ?? text('puzzleName')} lang=${lang} data-localized>
      ${this.#error ? errorBox(text('puzzleFault'), words.error(this.#error)) : this.#renderPuzzle(words)}
      ${this.announcer ? nothing : this.#liveRegion.element}
    </div>`;
  }

  #renderPuzzle(words: PuzzleWords): TemplateResult {
    const { text, edition } = words;
    const [problem, puzzle, event] = [this.#problem, this.#puzzle, this.#lastEvent];
    const { title, detail } =
      puzzle && event
        ? words.feedback(event, puzzle)
        : { title: this.announcer && text('puzzleFindMove'), detail: problem && words.intro(problem) };
    return html`<div class="layout">
      <p class="goal" part="goal">${problem && [chip(edition, problem.side), words.goal(problem)]}</p>
      ${renderBoard({
        game: this.#cursor ?? { position: Position.parse(EMPTY_BOARD), moves: [] },
        edition,
        messages: this.#checked.values.messages,
        announcer: this.#announcer,
        context: { you: problem?.side },
        isWaiting: !puzzle || puzzle.isBusy || puzzle.isSolved,
        hint: puzzle?.isBusy ? undefined : puzzle?.hint,
        marks: puzzle && marksOf(text, puzzle, event),
        onPlay: (square) => this.#play(square),
      })}
      <div class="panel">
        <slot></slot>
        <p class="feedback" part="comment"><b part="verdict">${title}</b> ${detail}</p>
        <div class="footer">
          <button class="button" part="button" aria-disabled=${!puzzle} @click=${this.#onButton}>
            ${text(puzzle?.isSolved ? 'puzzleAgain' : 'puzzleShowMe')}
          </button>
          <reversi-words part="words"></reversi-words>
        </div>
      </div>
    </div>`;
  }

  /** An author's position is on the board while it is still being solved. */
  get #cursor(): Cursor | undefined {
    const given = this.daily || this.#error ? undefined : this.#checked.values.position;
    return this.#puzzle?.cursor ?? (given && Cursor.open({ start: given, moves: [] }));
  }

  get #announcer(): Announcer {
    return this.announcer ?? this.#liveRegion;
  }

  #words(): PuzzleWords {
    return new PuzzleWords(this.#localizer.text, this.#checked.values.edition ?? DEFAULT_EDITION);
  }

  /** A tab may stay open for days. The date moves on unless a puzzle is half done. */
  #followDate(): void {
    if (this.#lastEvent && !this.#puzzle?.isSolved) return;
    this.#today = localDate(new Date());
    this.requestUpdate();
  }

  #setProblem(loaded?: Problem | ProblemError): void {
    this.#error = this.#problem = this.#puzzle = this.#lastEvent = undefined;
    this.requestUpdate();
    if (!loaded) return;
    if ('code' in loaded) {
      this.#error = loaded;
      // A refused position has been reported as such.
      if (!this.#checked.isRefused('position')) reportError(this, 'bad-puzzle', this.#words().error(loaded));
    } else {
      this.#problem = loaded;
      this.#begin(loaded);
    }
  }

  #begin({ start, judge }: Problem): void {
    const onEvent = (event: PuzzleEvent): void => {
      if (puzzle === this.#puzzle) this.#onEvent(event, puzzle);
    };
    const puzzle = new Puzzle(Cursor.open({ start, moves: [] }), judge, { onEvent, pause });
    // An answer that was shown stays known.
    puzzle.isShown = this.#puzzle?.isShown ?? false;
    this.#puzzle = puzzle;
    this.#lastEvent = undefined;
    this.requestUpdate();
  }

  #onEvent(event: PuzzleEvent, puzzle: Puzzle): void {
    this.requestUpdate();
    if (event.kind === 'gave-up') this.onShowMe?.();
    if (event.kind === 'gave-up' || event.kind === 'placed') return;
    this.#lastEvent = event;
    this.#announcer.say(this.#words().spoken(event, puzzle));
    const options = { composed: !this.announcer };
    if (event.kind === 'judged') {
      emit(this, 'reversi-attempt', { square: event.square, correct: event.correct } satisfies AttemptDetail, options);
    } else if (puzzle.isSolved) {
      emit(
        this,
        'reversi-solved',
        { mistakes: puzzle.mistakes, shown: puzzle.isShown } satisfies SolvedDetail,
        options,
      );
    }
  }

  /** Unlike a script's attempt, a tap does not wait its turn: a second one is a slip of the finger. */
  #play(square: Square): void {
    if (!this.#puzzle?.isBusy) void this.#puzzle?.attempt(square);
  }

  /** Show me stars a move, and pressed again plays it. */
  #onButton(): void {
    const [problem, puzzle] = [this.#problem, this.#puzzle];
    if (!problem || !puzzle) return;
    if (puzzle.isSolved) {
      this.#begin(problem);
      this.#announcer.say(this.task);
    } else if (!puzzle.hint) void puzzle.showMe();
    else this.#play(puzzle.hint);
  }
}
