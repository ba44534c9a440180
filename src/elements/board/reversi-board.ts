import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { isSquare, opponent, SQUARES, type Count, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { BOARD_TEXTS } from '../../i18n/en/board.js';
import type { Text } from '../../i18n/text.js';
import { frame } from '../art/frame.js';
import { pieceStyles } from '../art/pieces.js';
import type { Edition } from '../../model/editions.js';
import { isOn } from '../shared/coerce.js';
import { emit } from '../shared/events.js';
import { LiveRegion, spokenStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { renderCell, squareOf } from './cell.js';
import { commandFor, nearestMove, type Command, type Topic } from './keys.js';
import { markStyles } from './mark-styles.js';
import { Ripple } from './motion.js';
import type { Note } from './notes.js';
import { placementBetween } from './placement.js';
import { answer, cellName, rowReading } from './speech.js';
import type { Narrator, Story } from './story.js';
import { styles } from './styles.js';
import { checkMessages, readEdition, readMarks, readPosition, readSquare } from './values.js';
import type { View } from './view.js';

/** The square that was chosen, and whether the side to move may play there. */
export interface SelectDetail {
  square: Square;
  legal: boolean;
}

const ROWS = Array.from({ length: 8 }, (_, row) => SQUARES.slice(row * 8, row * 8 + 8));

/** Plain data that the tag around may build afresh each time that it draws. */
const BY_VALUE = { state: true, hasChanged: (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b) };

/**
 * Draws a position and never changes it: a diagram, or with `interactive` a board to play on by pointer or keys.
 *
 * @tag reversi-board
 * @fires {CustomEvent<SelectDetail>} reversi-select - A square, legal or not, was chosen on an interactive board.
 * @fires {CustomEvent<{ code: string; message: string }>} reversi-error - A value was refused. The board stays usable.
 * @csspart frame - The picture of the empty board, which casts the shadow.
 * @csspart coordinates - The letters and numbers on the frame.
 * @csspart square - Each of the 64 cells. Each is also a part by its own name, `a1` to `h8`.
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
export class ReversiBoard extends LitElement {
  static override styles = [spokenStyles, pieceStyles, styles, markStyles];

  static override properties = {
    position: {},
    edition: {},
    interactive: { type: Boolean },
    lastMove: { attribute: 'last-move' },
    hintSquare: { attribute: 'hint-square' },
    marks: {},
    messages: {},
    story: BY_VALUE,
    notes: BY_VALUE,
    waiting: { state: true },
    narrator: { state: true },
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
  /** Replaces any of the board's texts. A property only. */
  declare messages?: Partial<Record<keyof typeof BOARD_TEXTS, Text>>;
  /** @internal It is not a person's turn: no move is offered, but the grid keeps its focus and its keys. */
  declare waiting: boolean;
  /** @internal Speaks for the board, which then has no live region. */
  declare narrator?: Narrator & { ask?(topic: Topic): void };
  /** @internal What the tag around knows of the game. */
  declare story?: Story;
  /** @internal The marks of the tag around. */
  declare notes?: readonly Note[];
  /** @internal Hears the counts as drawn, which trail the position during a ripple. */
  declare onShown?: (count: Count) => void;

  readonly #localizer = new Localizer(this, BOARD_TEXTS);
  readonly #ripple = new Ripple(() => this.requestUpdate());
  readonly #view: View = {
    position: Position.start,
    edition: 'nook',
    interactive: false,
    isGrid: false,
    story: {},
    notes: [],
    legal: [],
    current: 'a1',
  };
  readonly #liveRegion = new LiveRegion();
  #marks: Note[] = [];
  #reportedUnturned = 0;

  /** Shows the legal moves, takes a Tab stop and fires `reversi-select`. */
  get interactive(): boolean {
    return this.#view.interactive;
  }

  set interactive(value: boolean) {
    this.#view.interactive = isOn(value);
  }

  /** Focuses the square that had focus last, on an interactive board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.getElementById(this.#view.current)?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const view = this.#view;
    if (changed.has('edition')) view.edition = readEdition(this, this.edition);
    if (changed.has('lastMove')) view.lastMove = readSquare(this, 'last-move', this.lastMove);
    if (changed.has('hintSquare')) view.hint = readSquare(this, 'hint-square', this.hintSquare);
    if (changed.has('marks')) this.#marks = readMarks(this, this.marks);
    if (changed.has('messages')) checkMessages(this, this.messages);
    const position = changed.has('position') && readPosition(this, this.position);
    if (position && String(position) !== String(view.position)) {
      view.placement = this.hasUpdated ? placementBetween(view.position, position) : undefined;
      view.position = position;
      this.#ripple.reset(view.placement);
    }
    view.story = this.story ?? {};
    view.notes = [...this.#marks, ...(this.notes ?? [])];
    // Hosts switch `interactive` off while their opponent thinks. A cell that stopped being focusable would drop focus.
    view.isGrid = this.interactive || !!this.shadowRoot?.activeElement;
    view.legal = this.interactive && !this.waiting ? view.position.legalMoves() : [];
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.#ripple.start(this.renderRoot);
    const unturned = this.#ripple.unturned.size;
    if (!changed.has('position') && unturned === this.#reportedUnturned) return;
    this.#reportedUnturned = unturned;
    const count = (side: Side): number => SQUARES.filter((square) => this.#drawn(square) === side).length;
    this.onShown?.({ black: count('black'), white: count('white') });
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const view = this.#view;
    const { edition, interactive, isGrid } = view;
    const cell = (square: Square): TemplateResult =>
      renderCell(view, { square, name: cellName(text, view, square), drawn: this.#drawn(square) });
    // The empty picture gives the board a natural size that can shrink, as an image has.
    return html`<div class="board ${edition}" lang=${lang} data-localized>
      <svg class="sizer" width="884" height="884" viewBox="0 0 884 884" aria-hidden="true"></svg>
      <div class="layers">
        ${frame(edition)}
        <table
          role=${isGrid ? 'grid' : 'table'}
          aria-label=${text('boardName')}
          aria-describedby=${interactive && view.explored ? 'keys' : nothing}
          @click=${this.#onClick}
          @keydown=${this.#onKeyDown}
          @focusin=${this.#onFocusIn}
          @focusout=${this.#onFocusOut}
          @pointerover=${this.#onHover}
          @pointerleave=${this.#onHover}
        >
          ${ROWS.map(
            (row) =>
              html`<tr>
                ${row.map(cell)}
              </tr>`,
          )}
        </table>
        <p id="keys" hidden>${text('boardDescription')}</p>
        ${isGrid && !this.narrator ? this.#liveRegion.element : nothing}
      </div>
    </div>`;
  }

  #drawn(square: Square): Side | null {
    const side = this.#view.position.at(square);
    return side && this.#ripple.unturned.has(square) ? opponent(side) : side;
  }

  #onFocusIn(event: Event): void {
    const square = squareOf(event);
    if (!square || square === this.#view.current) return;
    this.#view.current = square;
    this.#view.explored = true;
    this.requestUpdate();
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.interactive && !this.renderRoot.contains(relatedTarget as Node | null)) this.requestUpdate();
  }

  /** Not `:hover`, which a finger leaves behind on the square that it touched. */
  #onHover(event: PointerEvent): void {
    this.#view.hovered = event.pointerType === 'touch' ? undefined : squareOf(event);
    if (this.interactive) this.requestUpdate();
  }

  #onClick(event: Event): void {
    const square = squareOf(event);
    if (square && this.interactive) this.#run('select', square);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const square = squareOf(event);
    const command = square && commandFor(event, square);
    if (!command) return;
    event.preventDefault();
    // Holding an arrow keeps moving; any other key acts once.
    if (!event.repeat || isSquare(command)) this.#run(command, square);
  }

  #run(command: Command, square: Square): void {
    // A property set a moment ago must count, though it has not been drawn yet.
    this.performUpdate();
    const view = this.#view;
    const { text } = this.#localizer;
    const voice = this.narrator ?? this.#liveRegion;
    if (isSquare(command)) {
      this.shadowRoot?.getElementById(command)?.focus();
    } else if (command === 'select') {
      if (!this.interactive) return;
      emit(this, 'reversi-select', { square, legal: view.legal.includes(square) } satisfies SelectDetail, {
        composed: !this.narrator,
      });
    } else if (command === 'next' || command === 'previous') {
      const move = nearestMove(view.legal, square, command);
      if (move && move !== square) this.#run(move, square);
      else voice.say(move ? cellName(text, view, move) : text('boardNoLegalMove'));
    } else if (command === 'row') voice.say(rowReading(text, view, square));
    else if (this.narrator?.ask) this.narrator.ask(command);
    else voice.say(answer(text, view, command));
  }
}
