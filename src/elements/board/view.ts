import type { Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Edition } from '../../model/editions.js';
import type { Note } from './notes.js';
import type { Placement } from './placement.js';
import type { Story } from './story.js';

/** What the board shows and says, once its properties have been checked. */
export interface View {
  position: Position;
  edition: Edition;
  interactive: boolean;
  /** It takes focus and keys: it is interactive, or it was and focus has not left since. */
  isGrid: boolean;
  story: Story;
  notes: readonly Note[];
  /** The moves on offer: none in a diagram, or while a person waits. */
  legal: readonly Square[];
  lastMove?: Square;
  hint?: Square;
  /** The move that led to the position, when the board saw it made. */
  placement?: Placement;
  /** The grid's one Tab stop. */
  current: Square;
  /** Until focus has moved, the first cell carries the description: Orca does not read a grid's own. */
  explored?: boolean;
  /** The square under the mouse. */
  hovered?: Square;
}
