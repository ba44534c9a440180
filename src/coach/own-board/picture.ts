// A picture of a position, drawn with the board's own art.
import { html, svg, type TemplateResult } from 'lit';
import { renderEmptyBoard } from '../../elements/art/frame.js';
import { RING_SVG } from '../../elements/art/marks.js';
import { renderPiece } from '../../elements/art/pieces.js';
import { describeWholeBoard } from '../../elements/board/lines.js';
import { joinSentences } from '../../elements/shared/sentences.js';
import { SQUARES, type Square } from '../../engine/notation.js';
import { EDITIONS } from '../../model/editions.js';
import type { OwnBoardPageHost } from './page.js';

/** In the units of the board's frame. */
const [SIZE, MARGIN, SQUARE] = [884, 42, 100];
const PIXELS = 2 * SIZE;

/** What the board's style sheet gives it. A saved picture has none. */
const COLOURS = {
  gems: { coordinates: '#38200f', mark: '#ffcf5c' },
  discs: { coordinates: '#a3b2ac', mark: '#ffb938' },
};
/** Each side's number, and its outline. */
const INKS = { black: ['#fff', '#0b100f'], white: ['#0b100f', '#fff'] };

/** The position on show, with its text alternative. If `isNumbered`, each piece that was played has its move's number. */
export function renderBoardImage(
  { text, explorer, game: { edition } }: OwnBoardPageHost,
  isNumbered = false,
): TemplateResult {
  const { position, moves, lastMove } = explorer.cursor;
  const numbered = moves.map(({ square }, index) => `${index + 1} ${square}`).join(', ');
  const label = joinSentences(
    text('ownPicture'),
    describeWholeBoard(text, { position, edition, context: {}, legal: [], marks: [] }),
    isNumbered && text('ownPictureMoves', { moves: numbered }),
  );
  const colours = COLOURS[EDITIONS[edition].pieces];
  const ring = svg`<g fill="none" stroke="var(--reversi-mark,${colours.mark})" stroke-width="6">${RING_SVG}</g>`;
  const cell = (square: Square, index: number): unknown => {
    const side = position.at(square);
    if (!side) return undefined;
    const number = isNumbered ? moves.findIndex((move) => move.square === square) + 1 : 0;
    const [ink, outline] = INKS[side];
    return svg`<svg x=${MARGIN + SQUARE * (index % 8)} y=${MARGIN + SQUARE * (index >> 3)} width=${SQUARE} height=${SQUARE}>
      ${renderPiece(edition, side)} ${square === lastMove?.square ? ring : undefined}
      ${number ? svg`<text x="50" y="64" font-size="40" fill=${ink} stroke=${outline} stroke-width="6">${number}</text>` : undefined}
    </svg>`;
  };
  return html`<svg class="picture" viewBox="0 0 ${SIZE} ${SIZE}" role="img" aria-label=${label}>
    <g font-family="Arial, sans-serif" font-weight="700" text-anchor="middle" paint-order="stroke" direction="ltr">
      <g font-size="27" fill="var(--reversi-coordinates,${colours.coordinates})">${renderEmptyBoard(edition)}</g>
      <g stroke-width="2" stroke-linejoin="round">${SQUARES.map(cell)}</g>
    </g>
  </svg>`;
}

/** The picture as a document of its own, in the host's colours. */
function standalone(shown: SVGSVGElement): string {
  const copy = shown.cloneNode(true) as SVGSVGElement;
  const names = new Set(shown.outerHTML.match(/(?<=var\()--[\w-]+/g));
  const themed = (root: SVGElement): SVGElement[] => [root, ...root.querySelectorAll<SVGElement>('.piece')];
  const copies = themed(copy);
  themed(shown).forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of names) copies[index].style.setProperty(name, style.getPropertyValue(name));
  });
  for (const name of ['width', 'height']) copy.setAttribute(name, String(PIXELS));
  return new XMLSerializer().serializeToString(copy);
}

/** A PNG of a picture that is on show. Where the page's policy allows no `data:` image to draw it from, it is an SVG. */
export async function boardImageToPng(shown: SVGSVGElement): Promise<File> {
  const markup = standalone(shown);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
  try {
    await image.decode();
  } catch {
    return new File([markup], 'reversi.svg', { type: 'image/svg+xml' });
  }
  const canvas = new OffscreenCanvas(PIXELS, PIXELS);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return new File([await canvas.convertToBlob()], 'reversi.png', { type: 'image/png' });
}
