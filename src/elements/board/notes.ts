import { html, type TemplateResult } from 'lit';
import type { Square } from '../../engine/notation.js';
import { CROSS, DASHED_RING, lettering, RING, STAR, TICK } from '../art/marks.js';

/** A mark on a square. It is plain data, because the coach is a bundle apart from the board. */
export interface Note {
  square: Square;
  /** `cross` and `tick` fill an empty square. On a piece they are a ring with a badge. */
  shape: 'ring' | 'label' | 'plate' | 'star' | 'cross' | 'tick';
  /** The characters of a `label` or a `plate`. */
  label?: string;
  /** What it adds to the cell's name. An author's mark has none, and the board words it. */
  name?: string;
}

/** All but a ring take the middle of the square, where the dot of a legal move would be. */
export const hidesDot = ({ shape }: Note): boolean => shape !== 'ring';

export function noteOnEmpty({ shape, label = '' }: Note): TemplateResult {
  if (shape === 'label' || shape === 'plate') return lettering(label, shape);
  return { ring: DASHED_RING, star: STAR, cross: CROSS, tick: TICK }[shape];
}

export function noteOnPiece(note: Note): TemplateResult {
  const isBadge = ['star', 'cross', 'tick'].includes(note.shape);
  return isBadge ? html`${RING}<span class="badge">${noteOnEmpty(note)}</span>` : noteOnEmpty(note);
}
