import type { TemplateResult } from 'lit';
import type { Square } from '../../engine/notation.js';
import { DASHED_RING, lettering } from '../art/marks.js';

/** Something drawn on a square, and added to its name. A template is plain data, so another bundle may make one. */
export interface Mark {
  square: Square;
  picture: TemplateResult;
  /** The picture for a square with a piece, if that differs. */
  onPiece?: TemplateResult;
  /** It leaves the middle free, for the dot of a legal move. */
  isHollow?: boolean;
  /** The words for it. An author's mark has none, and the board tells its ring or label. */
  name?: string;
  label?: string;
}

export const authorsMark = (square: Square, label?: string): Mark =>
  label ? { square, label, picture: lettering(label) } : { square, picture: DASHED_RING, isHollow: true };
