import { html, nothing, type TemplateResult } from 'lit';
import { quoteForError } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import type { Game } from '../../files/game.js';
import { parseArticleGame } from '../../files/read-article.js';
import { explainFileError } from '../../i18n/explain-file-error.js';
import type { Messages } from '../../i18n/messages.js';
import type { Edition } from '../../model/editions.js';
import { isWholeNumber } from '../../runtime/fields.js';
import { MoveTreeCursor } from '../../study/cursor.js';
import { pieceStyles } from '../art/pieces.js';
import { ChildWatcher } from '../article/child-watcher.js';
import { DEFAULT_EDITION, INTRINSIC_WIDTH_SPACER } from '../article/parts.js';
import { onStepKey } from '../article/stepper.js';
import { articleStyles } from '../article/styles.js';
import { renderBoard } from '../board/bind.js';
import { errorStyles, renderErrorBox } from '../board/error-box.js';
import { asNumber, asText } from '../shared/coerce.js';
import { emit, reportError } from '../shared/events.js';
import { LiveRegion, screenReaderOnlyStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { ValidatedProperties } from '../shared/validated-properties.js';
import { EDITION_VALIDATOR, MESSAGES_VALIDATOR, predicateValidator } from '../shared/validators.js';
import { renderMoveList, renderPrintComments, scrollToCurrentMove } from './move-list.js';
import { styles } from './styles.js';
import { textBeforeBlankLine, textWithLineBreaks } from './tag-text.js';
import { renderMoveComment, renderPlayerScores, renderStepper } from './view.js';
import { ENGLISH, ReplayDescriber } from './words.js';

/** What `<reversi-replay>` is showing. */
export interface ReplayState {
  /** The position on the board, with any moves that the reader is trying. `null` if the game cannot be read. */
  position: string | null;
}

/** The board of a replay has changed. */
export interface StepDetail {
  /** How many placements are shown, of the game or of a variation. Moves that the reader tries do not count. */
  step: number;
  position: string;
}

const NO_GAME: Game = { start: Position.start, moves: [] };

/**
 * A game to step through, with its names, comments, marks, variations and result. The reader can try moves of their own.
 *
 * @tag reversi-replay
 * @fires {CustomEvent<StepDetail>} reversi-step - The board has gone to another position of the game, or of the reader's line.
 * @fires {CustomEvent<{ code: string; message: string }>} reversi-error - The game cannot be read, or a value was refused.
 * @csspart players - The names, the counts and whose turn it is.
 * @csspart board - The board.
 * @csspart frame - The picture of the empty board.
 * @csspart coordinates - The letters and numbers on its frame.
 * @csspart square - Each of its 64 cells.
 * @csspart comment - The current move and its comment.
 * @csspart button - Each of the four buttons that step.
 * @csspart moves - The list of moves.
 * @csspart move - Each move in the list.
 * @csspart variation - The row of a variation in the list.
 * @csspart result - The game's result.
 * @csspart error - Why the game cannot be shown.
 */
export class ReversiReplay extends ReparentableElement {
  static override styles = [screenReaderOnlyStyles, pieceStyles, errorStyles, articleStyles, styles];
  static override properties = { game: {}, step: {}, edition: {}, messages: {} };

  /** A transcript, move list, PGN, GGF or SGF. Absent, it is the tag's text. Of several games, the first is shown. */
  declare game?: string;
  /** `arcade` (the default) for discs, or `nook` for gems. */
  declare edition?: Edition;
  /** Replaces any text, spoken ones too. A property only. */
  declare messages?: Messages;

  readonly #localizer = new Localizer(this, ENGLISH);
  readonly #checked = new ValidatedProperties<{ step: number; edition: Edition; messages: Messages }>(this, {
    step: predicateValidator('a whole number from 0', isWholeNumber),
    edition: EDITION_VALIDATOR,
    messages: MESSAGES_VALIDATOR,
  });
  readonly #children = new ChildWatcher(this);
  readonly #announcer = new LiveRegion();

  #source = '';
  #game = NO_GAME;
  #error?: unknown;
  /** The text before a blank line at which Markdown has split the tag. */
  #splitAfter?: string;
  #badStep?: unknown;
  #cursor = MoveTreeCursor.open(NO_GAME);
  /** The cursor of the latest `reversi-step`, or of the game's first render. */
  #reported?: MoveTreeCursor;
  #step: unknown = 0;
  /** The step that the host last gave, at which another game opens. */
  #hostStep: unknown = 0;

  /** How many placements are shown: 0 if absent, and all of them for any larger number. It follows the reader. */
  get step(): number {
    return this.#step as number;
  }

  set step(value: number) {
    this.#step = this.#hostStep = asNumber(value) ?? 0;
    this.#badStep = undefined;
  }

  /** What the board shows. */
  get state(): ReplayState {
    if (this.isConnected) this.performUpdate();
    return { position: this.#cause() ? null : String(this.#cursor.position) };
  }

  /** Focuses Next, from where the arrow keys step. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.querySelector<HTMLElement>('.next')?.focus(options);
  }

  protected override willUpdate(): void {
    const given = asText(this.game) as string | undefined;
    // Half a game would be reported as a bad one.
    const source = given ?? (this.#children.isComplete ? textWithLineBreaks(this) : '');
    if (source !== this.#source) this.#open(source, given === undefined);
    this.#checked.refresh();
    if (this.#checked.isRefused('step')) this.#badStep = this.#step;
    const { step = 0 } = this.#checked.values;
    // A host that hands back the step it has just received must not end the reader's line.
    if (step !== this.#cursor.step) this.#cursor = this.#cursor.goTo(step);
    this.#step = this.#cursor.step;
  }

  protected override updated(): void {
    const [reported, cursor] = [this.#reported, this.#cursor];
    if (reported === cursor) return;
    this.#reported = cursor;
    // Measuring the list costs a layout, which a page of many replays is spared as it loads.
    if (reported || cursor.step) scrollToCurrentMove(this.renderRoot as ShadowRoot);
    if (reported)
      emit(this, 'reversi-step', { step: cursor.step, position: String(cursor.position) } satisfies StepDetail);
    else if (this.#error || this.#splitAfter) reportError(this, 'bad-game', this.#cause() ?? '');
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const words = this.#words();
    const cause = this.#cause();
    // A tag that was never closed holds the rest of the page, which must not vanish.
    const rest = this.#splitAfter && html`<slot></slot>`;
    return html`${INTRINSIC_WIDTH_SPACER}
      <div
        class="root"
        role="group"
        aria-label=${text('replayName', words.names)}
        lang=${lang}
        data-localized
        tabindex="-1"
        @keydown=${(event: KeyboardEvent) => onStepKey(event, this.#cursor, this.#go)}
      >
        ${cause ? renderErrorBox(text('replayFault'), cause) : this.#renderGame(words)} ${this.#announcer.element}
      </div>
      ${rest}`;
  }

  /** Why the game cannot be shown, if it cannot. */
  #cause(): string | undefined {
    const { text } = this.#localizer;
    if (this.#splitAfter) return text('replayBlankLine', { value: quoteForError(this.#splitAfter) });
    if (this.#error) return explainFileError(text, this.#error);
    if (this.#badStep === undefined) return undefined;
    return text('boardBadItem', { name: 'step', value: quoteForError(this.#badStep), example: '3' });
  }

  #renderGame(words: ReplayDescriber): TemplateResult {
    const cursor = this.#cursor;
    return html`<div class="layout">
      ${renderPlayerScores(words, cursor)}
      ${renderBoard({
        game: cursor,
        edition: words.edition,
        messages: this.#checked.values.messages,
        announcer: this.#announcer,
        context: words.context,
        marks: cursor.isTrying ? [] : cursor.node.marks,
        onPlay: (square) => this.#go(cursor.play(square)),
      })}
      <div class="panel">
        ${renderMoveComment(words, cursor)} ${renderStepper(words, cursor, this.#go)}
        ${cursor.root.children.length ? renderMoveList(words, cursor, this.#go) : nothing}
        ${renderPrintComments(words, cursor.root)}
        <div class="footer">
          <span part="result">${words.result(cursor.goTo(Infinity))}</span>
          <reversi-words></reversi-words>
        </div>
      </div>
    </div>`;
  }

  #words(): ReplayDescriber {
    return new ReplayDescriber(this.#localizer.text, this.#checked.values.edition ?? DEFAULT_EDITION, this.#game);
  }

  /** With no text there is no fault, since a framework may not have fetched the game yet. */
  #open(source: string, isTagText: boolean): void {
    this.#source = source;
    this.#game = NO_GAME;
    this.#error = this.#reported = undefined;
    this.#splitAfter = isTagText ? textBeforeBlankLine(this, source) : undefined;
    try {
      if (source.trim()) this.#game = parseArticleGame(source);
    } catch (error) {
      this.#error = error;
    }
    this.#cursor = MoveTreeCursor.open(this.#game);
    this.#step = this.#hostStep;
  }

  readonly #go = (to: MoveTreeCursor): void => {
    if (to === this.#cursor) return;
    this.#announcer.say(this.#words().spoken(this.#cursor, to));
    this.#cursor = to;
    this.#step = to.step;
    // At once, because the buttons are drawn for one cursor, and a script may press them twice in a row.
    this.requestUpdate();
    this.performUpdate();
  };
}
