// The marks of the puzzle and the lesson. The board does not import them, so that it and the game ship without them.
import { html, type TemplateResult } from 'lit';
import type { Square } from '../../engine/notation.js';
import { RING, STAR } from '../art/marks.js';
import { CROSS, plate, TICK } from '../art/verdicts.js';
import { authorsMark, type Mark } from './marks.js';

export interface Note {
  square: Square;
  /** `star`, `cross` and `tick` fill an empty square. On a piece they are a ring with a badge. */
  shape: 'ring' | 'label' | 'plate' | 'star' | 'cross' | 'tick';
  /** The characters of a `label` or a `plate`. */
  label?: string;
  /** What it adds to the cell's name. */
  name?: string;
}

const BADGES = { star: STAR, cross: CROSS, tick: TICK };

const asBadge = (picture: TemplateResult): TemplateResult =>
  html`${RING}<svg class="badge" overflow="visible" viewBox="0 0 100 100" aria-hidden="true">
      <g transform="translate(46 -16) scale(.7)">${picture}</g>
    </svg>`;

function markFor({ square, shape, label = '', name }: Note): Mark {
  if (shape === 'ring' || shape === 'label') return { ...authorsMark(square, label), name };
  if (shape === 'plate') return { square, name, picture: plate(label) };
  return { square, name, picture: BADGES[shape], onPiece: asBadge(BADGES[shape]) };
}

/** What to give a board as its `notes`. */
export const marksFor = (notes: readonly Note[] = []): Mark[] => notes.map(markFor);
