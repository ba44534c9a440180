import { html, nothing, type TemplateResult } from 'lit';
import { isSquare, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Step } from '../../engine/replay.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import { localDate } from '../../runtime/dates.js';
import { Cursor } from '../../study/cursor.js';
import type { Flaw, Problem } from '../../study/problem.js';
import { Puzzle, type PuzzleNews } from '../../study/puzzle.js';
import { pieceStyles } from '../art/pieces.js';
import { board, chip, DEFAULT_EDITION, faultBox } from '../article/parts.js';
import { articleStyles } from '../article/styles.js';
import { rippleMs } from '../board/motion.js';
import type { Narrator } from '../board/story.js';
import { CheckedProperties } from '../shared/checked-properties.js';
import { EDITION, MESSAGES, POSITION, TEXT } from '../shared/checks.js';
import { isOn } from '../shared/coerce.js';
import { badArgument, emit, reportError } from '../shared/events.js';
import { LiveRegion, spokenStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { MovableElement } from '../shared/movable-element.js';
import { onPageReturn } from '../shared/page-return.js';
import { sentences } from '../shared/sentences.js';
import { notesOf } from './notes.js';
import { ProblemSetter } from './setter.js';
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
const LINGER_MS = { right: 350, wrong: 600 };

const EMPTY_BOARD = `${'-'.repeat(64)} -`;

const linger = ({ square, flipped }: Step, verdict: keyof typeof LINGER_MS): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, rippleMs(square, flipped) + LINGER_MS[verdict]));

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
    narrator: { state: true },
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
  /** @internal Speaks for the puzzle, which then has no live region and keeps its events inside the tag around. */
  declare narrator?: Narrator;
  /** @internal Hears of a Show me before the move is shown. */
  declare onShowMe?: () => void;

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #checked = new CheckedProperties<Settings>(this, {
    position: POSITION,
    solution: TEXT,
    edition: EDITION,
    messages: MESSAGES,
  });
  readonly #setter = new ProblemSetter((outcome) => this.#set(outcome));
  readonly #liveRegion = new LiveRegion();

  #isDaily = false;
  #today = localDate(new Date());
  #stopWatchingDate?: () => void;
  #flaw?: Flaw;
  #problem?: Problem;
  #puzzle?: Puzzle;
  /** The latest news that has words. */
  #news?: PuzzleNews;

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

  /** @internal What the reader is asked to do, for the ear. */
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
    await this.#setter.ready;
    return super.getUpdateComplete();
  }

  protected override willUpdate(): void {
    this.#checked.refresh();
    this.#setter.follow({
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
      ${this.#flaw ? faultBox(text('puzzleFault'), words.flaw(this.#flaw)) : this.#renderPuzzle(words)}
      ${this.narrator ? nothing : this.#liveRegion.element}
    </div>`;
  }

  #renderPuzzle(words: PuzzleWords): TemplateResult {
    const { text, edition } = words;
    const [problem, puzzle, news] = [this.#problem, this.#puzzle, this.#news];
    const { title, detail } =
      puzzle && news
        ? words.remark(news, puzzle)
        : { title: this.narrator && text('puzzleFindMove'), detail: problem && words.intro(problem) };
    return html`<div class="layout">
      <p class="goal" part="goal">${problem && [chip(edition, problem.side), words.goal(problem)]}</p>
      ${board({
        cursor: this.#cursor ?? Cursor.open(Position.parse(EMPTY_BOARD)),
        edition,
        messages: this.#checked.values.messages,
        narrator: this.#voice,
        story: { you: problem?.side },
        isWaiting: !puzzle || puzzle.isBusy || puzzle.isSolved,
        hint: puzzle?.isBusy ? undefined : puzzle?.hint,
        notes: puzzle && notesOf(text, puzzle, news),
        onPlay: (square) => this.#play(square),
      })}
      <div class="panel">
        <slot></slot>
        <p class="remark" part="comment"><b part="verdict">${title}</b> ${detail}</p>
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
    const given = this.daily || this.#flaw ? undefined : this.#checked.values.position;
    return this.#puzzle?.cursor ?? (given && Cursor.open(given));
  }

  get #voice(): Narrator {
    return this.narrator ?? this.#liveRegion;
  }

  #words(): PuzzleWords {
    return new PuzzleWords(this.#localizer.text, this.#checked.values.edition ?? DEFAULT_EDITION);
  }

  /** A tab may stay open for days. Only a puzzle that is under way outlasts its date. */
  #followDate(): void {
    if (this.#news && !this.#puzzle?.isSolved) return;
    this.#today = localDate(new Date());
    this.requestUpdate();
  }

  #set(outcome?: Problem | Flaw): void {
    this.#flaw = this.#problem = this.#puzzle = this.#news = undefined;
    this.requestUpdate();
    if (!outcome) return;
    if ('flaw' in outcome) {
      this.#flaw = outcome;
      // A refused position has been reported as such.
      if (!this.#checked.isRefused('position')) reportError(this, 'bad-puzzle', this.#words().flaw(outcome));
    } else {
      this.#problem = outcome;
      this.#begin(outcome);
    }
  }

  #begin({ start, judge }: Problem): void {
    const onNews = (news: PuzzleNews): void => {
      if (puzzle === this.#puzzle) this.#hear(news, puzzle);
    };
    const puzzle = new Puzzle(Cursor.open(start), judge, { onNews, linger });
    // An answer that was shown stays known.
    puzzle.isShown = this.#puzzle?.isShown ?? false;
    this.#puzzle = puzzle;
    this.#news = undefined;
    this.requestUpdate();
  }

  #hear(news: PuzzleNews, puzzle: Puzzle): void {
    this.requestUpdate();
    if (news.kind === 'gave-up') this.onShowMe?.();
    if (news.kind === 'gave-up' || news.kind === 'placed') return;
    this.#news = news;
    this.#voice.say(this.#words().spoken(news, puzzle));
    const options = { composed: !this.narrator };
    if (news.kind === 'judged') {
      emit(this, 'reversi-attempt', { square: news.square, correct: news.correct } satisfies AttemptDetail, options);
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
      this.#voice.say(this.task);
    } else if (!puzzle.hint) void puzzle.showMe();
    else this.#play(puzzle.hint);
  }
}
