import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { isSquare, otherSide, SQUARES, type Count, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { BOARD_TEXTS } from '../../i18n/en/board.js';
import type { Text } from '../../i18n/text.js';
import type { Edition } from '../../model/editions.js';
import type { Mark } from '../../model/marks.js';
import { renderEmptyBoard } from '../art/frame.js';
import { pieceStyles } from '../art/pieces.js';
import { isBooleanAttributeOn } from '../shared/coerce.js';
import { emit } from '../shared/events.js';
import { LiveRegion, screenReaderOnlyStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { requestFromAncestors } from '../shared/requests.js';
import { ValidatedProperties } from '../shared/validated-properties.js';
import { BOARD_ATTRIBUTE_VALIDATORS, explainBadAttribute } from './attributes.js';
import { renderCell, squareOfEvent } from './cell.js';
import { errorStyles, renderErrorBox } from './error-box.js';
import { commandForKey, nextLegalSquare, type KeyCommand } from './keys.js';
import { SQUARES_BY_ROW } from './lines.js';
import { markStyles } from './mark-styles.js';
import { renderOverlay } from './marks.js';
import { FlipAnimator } from './motion.js';
import { placementBetween } from './placement.js';
import { describeBoardTopic } from './reports.js';
import { cellAriaLabel } from './speech.js';
import type { Announcer, BoardState, GameContext, GridState } from './state.js';
import { styles } from './styles.js';
import { ENGLISH } from './texts.js';

/** The square that was chosen, and whether the side to move may play there. */
export interface SelectDetail {
  square: Square;
  legal: boolean;
}

/** Compared by value, since the element around the board builds these anew for each render. */
const BY_VALUE = { state: true, hasChanged: (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b) };

/**
 * Draws a position and never changes it: a diagram, or with `interactive` a board to play on by pointer or keys.
 *
 * @tag reversi-board
 * @fires {CustomEvent<SelectDetail>} reversi-select - A square, legal or not, was chosen on an interactive board.
 * @fires {CustomEvent<{ code: string; message: string }>} reversi-error - A value was refused. For a position, a square or a mark, the cause is shown in place of the board.
 * @csspart frame - The picture of the empty board, which casts the shadow.
 * @csspart coordinates - The letters and numbers on the frame.
 * @csspart square - Each of the 64 cells. Each is also a part by its own name, `a1` to `h8`.
 * @csspart error - Why the board cannot be shown.
 * @cssprop --reversi-square - The squares.
 * @cssprop --reversi-square-alt - Every other square in the Nook; the edge of the felt in the Arcade.
 * @cssprop --reversi-line - The lines between squares.
 * @cssprop --reversi-frame - The frame.
 * @cssprop --reversi-coordinates - The letters and numbers on the frame.
 * @cssprop --reversi-dot - The dots on legal squares.
 * @cssprop --reversi-mark - The last move's ring and the hint's star.
 * @cssprop --reversi-black-piece - Black's pieces, or Ruby's.
 * @cssprop --reversi-white-piece - White's pieces, or Sapphire's.
 */
export class ReversiBoard extends ReparentableElement {
  static override styles = [screenReaderOnlyStyles, pieceStyles, styles, markStyles, errorStyles];

  static override properties = {
    position: {},
    edition: {},
    interactive: { type: Boolean },
    lastMove: { attribute: 'last-move' },
    hintSquare: { attribute: 'hint-square' },
    marks: {},
    arrows: {},
    messages: {},
    context: BY_VALUE,
    extraMarks: BY_VALUE,
    waiting: { state: true },
    announcer: { state: true },
  };

  /** A position string. Absent, it is the start. One that is a legal move on from the last is animated. */
  declare position?: string | null;
  /** `nook` (the default) or `arcade`. */
  declare edition?: Edition | null;
  /** The square to ring. */
  declare lastMove?: Square | null;
  /** The square to star. */
  declare hintSquare?: Square | null;
  /** Squares to mark, apart by spaces: `g7` is ringed, and `b2:X` has a label of up to three characters. */
  declare marks?: string | null;
  /** Arrows to draw, apart by spaces, such as `c3-a1 h4-h8`. */
  declare arrows?: string | null;
  /** Replaces any of the board's texts. A property only. */
  declare messages?: Partial<Record<keyof typeof ENGLISH, Text>>;
  /** @internal It is not a person's turn: no move is offered, but the grid keeps its focus and its keys. */
  declare waiting: boolean;
  /** @internal Replaces the board's live region. Its events then stay inside the element around it. */
  declare announcer?: Announcer;
  /** @internal What the element around it knows of the game. */
  declare context?: GameContext;
  /** @internal Drawn as well as `marks`. */
  declare extraMarks?: readonly Mark[];
  /** @internal Receives the counts as drawn, which trail the position while pieces flip. */
  declare onCountDrawn?: (count: Count) => void;

  readonly #checked = new ValidatedProperties(this, BOARD_ATTRIBUTE_VALIDATORS);
  // A host's translation of all but the reports still counts as the page's language.
  readonly #localizer = new Localizer(this, ENGLISH, BOARD_TEXTS);
  readonly #ripple = new FlipAnimator(() => this.requestUpdate());
  readonly #grid: GridState = {
    position: Position.start,
    edition: 'nook',
    interactive: false,
    isGrid: false,
    context: {},
    marks: [],
    legal: [],
    current: 'a1',
  };
  readonly #liveRegion = new LiveRegion();
  #reportedUnturned = 0;

  /** Shows the legal moves, takes a Tab stop and fires `reversi-select`. */
  get interactive(): boolean {
    return this.#grid.interactive;
  }

  set interactive(value: boolean) {
    this.#grid.interactive = isBooleanAttributeOn(value);
  }

  /** @internal What is on the board, for Board in words. */
  get boardState(): BoardState {
    return this.#grid;
  }

  /** @internal Speaks through `announcer`, or else the board's own live region. */
  say(text: string): void {
    (this.announcer ?? this.#liveRegion).say(text);
  }

  /** Focuses the square that had focus last, on an interactive board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.getElementById(this.#grid.current)?.focus(options);
  }

  /** @internal Runs the command of a key or a button. */
  run(command: KeyCommand, square = this.#grid.current): void {
    // A property set a moment ago must count, though it has not been drawn yet.
    this.performUpdate();
    const grid = this.#grid;
    const { text } = this.#localizer;
    if (isSquare(command)) {
      this.shadowRoot?.getElementById(command)?.focus();
    } else if (command === 'select') {
      const detail: SelectDetail = { square, legal: grid.legal.includes(square) };
      if (this.interactive) emit(this, 'reversi-select', detail, { composed: !this.announcer });
    } else if (command === 'next' || command === 'previous') {
      const move = nextLegalSquare(grid.legal, square, command);
      if (move && move !== square) this.run(move);
      else this.say(move ? cellAriaLabel(text, grid, move) : text('boardNoLegalMove'));
    } else if (command === 'rules') {
      if (!requestFromAncestors(this, 'reversi-show-keys')) this.say(text('boardKeys'));
    } else {
      this.say(describeBoardTopic(text, grid, command, square));
    }
  }

  protected override willUpdate(): void {
    const grid = this.#grid;
    const checked = this.#checked;
    checked.refresh();
    const { edition = 'nook', lastMove, hintSquare: hint, marks = [], arrows = [] } = checked.values;
    // A bad position is not drawn, and must not count as a move away from the last good one.
    const position = checked.isRefused('position') ? grid.position : (checked.values.position ?? Position.start);
    if (String(position) !== String(grid.position)) {
      grid.placement = this.hasUpdated ? placementBetween(grid.position, position) : undefined;
      grid.position = position;
      this.#ripple.reset(grid.placement);
    }
    Object.assign(grid, { edition, lastMove, hint });
    grid.context = this.context ?? {};
    grid.marks = [...marks, ...arrows, ...(this.extraMarks ?? [])];
    // Hosts switch `interactive` off while their opponent thinks. A cell that stopped being focusable would drop focus.
    grid.isGrid = this.interactive || !!this.shadowRoot?.activeElement;
    grid.legal = this.interactive && !this.waiting ? grid.position.legalMoves() : [];
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.#ripple.start(this.renderRoot);
    const unturned = this.#ripple.unturned.size;
    if (!changed.has('position') && unturned === this.#reportedUnturned) return;
    this.#reportedUnturned = unturned;
    const count = (side: Side): number => SQUARES.filter((square) => this.#drawn(square) === side).length;
    this.onCountDrawn?.({ black: count('black'), white: count('white') });
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const cause = explainBadAttribute(text, this, this.#checked, BOARD_ATTRIBUTE_VALIDATORS);
    if (cause) return html`<div lang=${lang} data-localized>${renderErrorBox(text('boardError'), cause)}</div>`;
    const grid = this.#grid;
    const { edition, interactive, isGrid } = grid;
    const cell = (square: Square): TemplateResult =>
      renderCell(grid, { square, name: cellAriaLabel(text, grid, square), drawn: this.#drawn(square) });
    // The empty picture gives the board a natural size that can shrink, as an image has.
    return html`<div class="board ${edition}" lang=${lang} data-localized>
      <svg class="sizer" width="884" height="884" viewBox="0 0 884 884" aria-hidden="true"></svg>
      <div class="layers">
        ${renderEmptyBoard(edition)}
        <table
          role=${isGrid ? 'grid' : 'table'}
          aria-label=${text('boardName')}
          aria-describedby=${interactive && grid.hasFocusMoved ? 'keys' : nothing}
          @click=${this.#onClick}
          @keydown=${this.#onKeyDown}
          @focusin=${this.#onFocusIn}
          @focusout=${this.#onFocusOut}
          @pointerover=${this.#onHover}
          @pointerleave=${this.#onHover}
        >
          ${SQUARES_BY_ROW.map(
            (row) =>
              html`<tr>
                ${row.map(cell)}
              </tr>`,
          )}
        </table>
        ${renderOverlay(text, grid.marks)}
        <p id="keys" hidden>${text('boardDescription')}</p>
        ${isGrid && !this.announcer ? this.#liveRegion.element : nothing}
      </div>
    </div>`;
  }

  #drawn(square: Square): Side | null {
    const side = this.#grid.position.at(square);
    return side && this.#ripple.unturned.has(square) ? otherSide(side) : side;
  }

  #onFocusIn(event: Event): void {
    const square = squareOfEvent(event);
    if (!square || square === this.#grid.current) return;
    this.#grid.current = square;
    this.#grid.hasFocusMoved = true;
    this.requestUpdate();
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.interactive && !this.renderRoot.contains(relatedTarget as Node | null)) this.requestUpdate();
  }

  /** Not `:hover`, which a finger leaves behind on the square that it touched. */
  #onHover(event: PointerEvent): void {
    this.#grid.hovered = event.pointerType === 'touch' ? undefined : squareOfEvent(event);
    if (this.interactive) this.requestUpdate();
  }

  #onClick(event: Event): void {
    const square = squareOfEvent(event);
    if (square) this.run('select', square);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const square = squareOfEvent(event);
    const command = square && commandForKey(event, square);
    if (!command) return;
    event.preventDefault();
    // Holding an arrow keeps moving; any other key acts once.
    if (!event.repeat || isSquare(command)) this.run(command, square);
  }
}
