import type { Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Edition } from '../../model/editions.js';
import type { Mark } from './marks.js';
import type { Placement } from './placement.js';
import type { Story } from './story.js';

/** What is on the board: all that its words depend on. */
export interface Scene {
  position: Position;
  edition: Edition;
  story: Story;
  /** The moves on offer: none in a diagram, or while a person waits. */
  legal: readonly Square[];
  notes: readonly Mark[];
  lastMove?: Square;
  hint?: Square;
  /** The move that led to the position, when the board saw it made. */
  placement?: Placement;
}

/** The scene, and where the person is in it. */
export interface View extends Scene {
  interactive: boolean;
  /** It takes focus and keys: it is interactive, or it was and focus has not left since. */
  isGrid: boolean;
  /** The grid's one Tab stop. */
  current: Square;
  /** Until focus has moved, the first cell carries the description: Orca does not read a grid's own. */
  explored?: boolean;
  /** The square under the mouse. */
  hovered?: Square;
}
