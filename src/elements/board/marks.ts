// Draws marks. Those of one square go in its cell, and arrows and regions in a picture over all the cells.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Square } from '../../engine/notation.js';
import type { Mark } from '../../model/marks.js';
import { DASHED_RING_SVG, HATCHING_SVG, renderMarkText, RING_SVG, STAR_SVG, TRIANGLE_SVG } from '../art/marks.js';
import { CROSS_SVG, renderSquareLabel, TICK_SVG } from '../art/verdicts.js';
import { coordinatesOf, groupMarkedRegions, regionOutline } from './regions.js';
import type { BoardText } from './texts.js';

const asBadge = (picture: TemplateResult): TemplateResult =>
  html`${RING_SVG}<svg class="badge" overflow="visible" viewBox="0 0 100 100" aria-hidden="true">
      <g transform="translate(46 -16) scale(.7)">${picture}</g>
    </svg>`;

/** Whether a mark leaves the middle of its square free for the dot of a legal move. */
export const leavesRoomForMoveDot = ({ shape }: Mark): boolean => shape === 'ring' || shape === 'arrow';

export function renderCellMark({ shape, label = '' }: Mark, isOnPiece: boolean): TemplateResult | undefined {
  if (shape === 'arrow' || shape === 'region') return undefined;
  if (shape === 'label') return renderMarkText(label);
  if (shape === 'plate') return renderSquareLabel(label);
  if (shape === 'ring') return DASHED_RING_SVG;
  if (shape === 'reply') return TRIANGLE_SVG;
  if (shape === 'exposed') return HATCHING_SVG;
  const picture = { star: STAR_SVG, cross: CROSS_SVG, tick: TICK_SVG }[shape];
  return isOnPiece ? asBadge(picture) : picture;
}

/** Its head stops short of the square's middle, to leave room for a dot or a triangle there. */
function arrow(from: Square, to: Square): TemplateResult {
  const [[x, y], [toX, toY]] = [coordinatesOf(from), coordinatesOf(to)];
  const tip = 100 * Math.hypot(toX - x, toY - y) - 34;
  const place = `translate(${100 * x + 50} ${100 * y + 50})rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  const path = `M0-6.5H${tip - 42}V-23L${tip} 0 ${tip - 42} 23V6.5H0a6.5 6.5 0 0 1 0-13z`;
  return svg`<path class="arrow" transform=${place} d=${path} />`;
}

function region(text: BoardText, squares: Square[]): TemplateResult {
  const { path, label } = regionOutline(squares);
  const isOdd = squares.length % 2 === 1;
  const parity = text(isOdd ? 'regionOdd' : 'regionEven');
  return svg`<path class="region ${isOdd ? 'odd' : 'even'}" d=${path} />
    <g transform="translate(${label.join(' ')})">
      <text y="1">${squares.length}</text>
      <text class="parity" y="29" textLength=${parity.length > 4 ? 76 : nothing} lengthAdjust="spacingAndGlyphs">${parity}</text>
    </g>`;
}

export function renderOverlay(text: BoardText, marks: readonly Mark[]): TemplateResult | undefined {
  const regions = groupMarkedRegions(marks).map((squares) => region(text, squares));
  const arrows = marks.flatMap(({ square, to }) => (to ? arrow(square, to) : []));
  if (!regions.length && !arrows.length) return undefined;
  return html`<svg class="overlay" viewBox="-42 -42 884 884" aria-hidden="true">${regions}${arrows}</svg>`;
}
