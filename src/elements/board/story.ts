import type { Side, Square } from '../../engine/notation.js';

/** What the tag around a board knows of the game, for the board's reports. It is plain data. */
export interface Story {
  /** The side whose pieces are "yours". Absent, pieces go by their colour. */
  you?: Side | null;
  /** What to call a player. Absent: You, or the side's colour. */
  names?: Partial<Record<Side, string>>;
  /** The position string from which `moves` begin. Absent, it is the start. */
  start?: string;
  /** The placements that led to the position on show. */
  moves?: readonly Square[];
  /** The score and whose turn it is, where the tag has words of its own for them. */
  standing?: string;
}

/** Speaks for a board inside another tag. The board then has no live region, and its events stay inside that tag. */
export interface Narrator {
  say(text: string): void;
}
