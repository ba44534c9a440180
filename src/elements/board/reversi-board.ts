import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { isSquare, opponent, SQUARES, type Count, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { BOARD_TEXTS } from '../../i18n/en/board.js';
import type { Text } from '../../i18n/text.js';
import { frame } from '../art/frame.js';
import { pieceStyles } from '../art/pieces.js';
import type { Edition } from '../../model/editions.js';
import { CheckedProperties } from '../shared/checked-properties.js';
import { isOn } from '../shared/coerce.js';
import { emit } from '../shared/events.js';
import { LiveRegion, spokenStyles } from '../shared/live-region.js';
import { Localizer } from '../shared/localizer.js';
import { MovableElement } from '../shared/movable-element.js';
import { askTagsAround } from '../shared/requests.js';
import { renderCell, squareOf } from './cell.js';
import { CHECKS } from './checks.js';
import { commandFor, nearestMove, type Command } from './keys.js';
import { ROWS } from './lines.js';
import { markStyles } from './mark-styles.js';
import { Ripple } from './motion.js';
import { cellName } from './speech.js';
import type { Mark } from './marks.js';
import { placementBetween } from './placement.js';
import { report } from './reports.js';
import type { Narrator, Story } from './story.js';
import { styles } from './styles.js';
import { ENGLISH } from './texts.js';
import type { Scene, View } from './view.js';

/** The square that was chosen, and whether the side to move may play there. */
export interface SelectDetail {
  square: Square;
  legal: boolean;
}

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
export class ReversiBoard extends MovableElement {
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
  declare messages?: Partial<Record<keyof typeof ENGLISH, Text>>;
  /** @internal It is not a person's turn: no move is offered, but the grid keeps its focus and its keys. */
  declare waiting: boolean;
  /** @internal Speaks for the board, which then has no live region. */
  declare narrator?: Narrator;
  /** @internal What the tag around knows of the game. */
  declare story?: Story;
  /** @internal The marks of the tag around, from `marksFor`. */
  declare notes?: readonly Mark[];
  /** @internal Hears the counts as drawn, which trail the position during a ripple. */
  declare onShown?: (count: Count) => void;

  readonly #checked = new CheckedProperties(this, CHECKS);
  // A host's translation of all but the reports still counts as the page's language.
  readonly #localizer = new Localizer(this, ENGLISH, BOARD_TEXTS);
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
  #reportedUnturned = 0;

  /** Shows the legal moves, takes a Tab stop and fires `reversi-select`. */
  get interactive(): boolean {
    return this.#view.interactive;
  }

  set interactive(value: boolean) {
    this.#view.interactive = isOn(value);
  }

  /** @internal What is on the board, for Board in words. */
  get scene(): Scene {
    return this.#view;
  }

  /** @internal The tag around, or else the board's own live region. */
  get voice(): Narrator {
    return this.narrator ?? this.#liveRegion;
  }

  /** Focuses the square that had focus last, on an interactive board. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.shadowRoot?.getElementById(this.#view.current)?.focus(options);
  }

  /** @internal Does what a key or a button asks. */
  run(command: Command, square = this.#view.current): void {
    // A property set a moment ago must count, though it has not been drawn yet.
    this.performUpdate();
    const view = this.#view;
    const { text } = this.#localizer;
    const { voice } = this;
    if (isSquare(command)) {
      this.shadowRoot?.getElementById(command)?.focus();
    } else if (command === 'select') {
      const detail: SelectDetail = { square, legal: view.legal.includes(square) };
      if (this.interactive) emit(this, 'reversi-select', detail, { composed: !this.narrator });
    } else if (command === 'next' || command === 'previous') {
      const move = nearestMove(view.legal, square, command);
      if (move && move !== square) this.run(move);
      else voice.say(move ? cellName(text, view, move) : text('boardNoLegalMove'));
    } else if (command === 'rules') {
      if (!askTagsAround(this, 'reversi-show-keys')) voice.say(text('boardKeys'));
    } else {
      voice.say(report(text, view, command, square));
    }
  }

  protected override willUpdate(): void {
    const view = this.#view;
    const checked = this.#checked;
    checked.refresh();
    const { edition = 'nook', lastMove, hintSquare: hint, marks = [] } = checked.values;
    // A bad position leaves the one on show.
    const position = checked.isRefused('position') ? view.position : (checked.values.position ?? Position.start);
    if (String(position) !== String(view.position)) {
      view.placement = this.hasUpdated ? placementBetween(view.position, position) : undefined;
      view.position = position;
      this.#ripple.reset(view.placement);
    }
    Object.assign(view, { edition, lastMove, hint });
    view.story = this.story ?? {};
    view.notes = [...marks, ...(this.notes ?? [])];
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
    if (square) this.run('select', square);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const square = squareOf(event);
    const command = square && commandFor(event, square);
    if (!command) return;
    event.preventDefault();
    // Holding an arrow keeps moving; any other key acts once.
    if (!event.repeat || isSquare(command)) this.run(command, square);
  }
}
