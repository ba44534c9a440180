import type { Side, Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Edition } from '../../model/editions.js';
import type { Mark } from '../../model/marks.js';
import type { Placement } from './placement.js';

/** What the element around a board knows of the game, for the board's spoken reports. It is plain data. */
export interface GameContext {
  /** The side whose pieces are "yours". Without it, pieces are named by colour. */
  you?: Side | null;
  /** The players' names. The default is "You", or the side's colour. */
  names?: Partial<Record<Side, string>>;
  /** The placements that led to the position. */
  moves?: readonly Placement[];
  /** Replaces the board's own words for the score and the turn. */
  standing?: string;
}

/** Speaks through a screen reader. */
export interface Announcer {
  say(text: string): void;
}

/** Everything that a board's words depend on. */
export interface BoardState {
  position: Position;
  edition: Edition;
  context: GameContext;
  /** The moves on offer: none in a diagram, or while a person waits. */
  legal: readonly Square[];
  marks: readonly Mark[];
  lastMove?: Square;
  hint?: Square;
  /** The move between the previous position and this one, if there is one. */
  placement?: Placement;
}

/** The board's state, with its focus and pointer. */
export interface GridState extends BoardState {
  interactive: boolean;
  /** It takes focus and keys: it is interactive, or it was and focus has not left since. */
  isGrid: boolean;
  /** The grid's one Tab stop. */
  current: Square;
  /** Until focus has moved, the first cell carries the description: Orca does not read a grid's own. */
  hasFocusMoved?: boolean;
  /** The square under the mouse. */
  hovered?: Square;
}
