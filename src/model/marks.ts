import type { Square } from '../engine/notation.js';

/** Something drawn on a board, as plain data. */
export interface Mark {
  /** `star`, `cross` and `tick` fill an empty square. On a piece they are a ring with a badge. */
  shape: 'ring' | 'label' | 'plate' | 'star' | 'cross' | 'tick';
  square: Square;
  /** The characters of a `label` or a `plate`. */
  label?: string;
  /** The words that a screen reader says for it, in place of the board's own. */
  name?: string;
}
