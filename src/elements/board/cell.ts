import { html, nothing, type TemplateResult } from 'lit';
import type { Side, Square } from '../../engine/notation.js';
import { RING_SVG, STAR_SVG } from '../art/marks.js';
import { renderPiece } from '../art/pieces.js';
import { leavesRoomForMoveDot, renderCellMark } from './marks.js';
import type { GridState } from './state.js';

const DOT = html`<svg class="dot" viewBox="0 0 100 100" aria-hidden="true">
  <circle cx="50" cy="50" r="10" />
</svg>`;

const BRACKETS = html`<svg class="brackets" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M6 30V13q0-7 7-7h17m40 0h17q7 0 7 7v17m0 40v17q0 7-7 7H70m-40 0H13q-7 0-7-7V70" />
</svg>`;

interface Cell {
  square: Square;
  name: string;
  /** The piece to draw, which trails the position until its flip is halfway. */
  drawn: Side | null;
}

export function renderCell(grid: GridState, { square, name, drawn }: Cell): TemplateResult {
  const { isGrid } = grid;
  const marks = grid.marks.filter((mark) => mark.square === square);
  const legal = grid.legal.includes(square);
  const current = isGrid && square === grid.current;
  const ghost = legal && square === grid.hovered;
  const side = ghost ? grid.position.turn : drawn;
  // Inert, or clearing a full board floods a screen reader with changes, and it misses where focus went. It also
  // spares each facet of each gem a new style when a dialog makes the whole board inert.
  const stone = side
    ? html`<div class=${ghost ? 'ghost' : 'stone'} inert>${renderPiece(grid.edition, side)}</div>`
    : nothing;
  const dot = legal && !ghost && marks.every(leavesRoomForMoveDot) ? DOT : nothing;
  const mark = square === grid.hint ? STAR_SVG : dot;
  const ring = square === grid.lastMove ? RING_SVG : nothing;
  const pictures = marks.map((each) => renderCellMark(each, !!drawn));
  const [under, over] = [true, false].map((isUnder) =>
    pictures.filter((_, at) => (marks[at].shape === 'exposed') === isUnder),
  );
  // A diagram's names are text, because screen readers often skip the label of a plain cell.
  const label = isGrid ? nothing : html`<span class="spoken">${name}</span>`;
  return html`<td
    id=${square}
    part="square ${square}"
    tabindex=${current ? 0 : isGrid ? -1 : nothing}
    aria-label=${isGrid ? name : nothing}
    aria-describedby=${current && grid.interactive && !grid.hasFocusMoved ? 'keys' : nothing}
  >
    ${under}${stone}${mark}${ring}${over}${current ? BRACKETS : label}
  </td>`;
}

/** The square on which an event happened. */
export function squareOfEvent({ target }: Event): Square | undefined {
  return (target as Element).closest('td')?.id as Square | undefined;
}
