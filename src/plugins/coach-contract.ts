// What the tag's `coach` attribute and its methods promise, which the game must know before the coach has loaded.
import type { Side, Square } from '../engine/notation.js';
import type { Edition } from '../model/editions.js';
import type { Mode } from '../model/modes.js';

/** A plugin of this name applies only to tags that have the attribute. */
export const COACH_PLUGIN_NAME = 'coach';

export const COACH_MODES: Record<Edition, Mode[]> = { nook: ['rival', 'master'], arcade: ['master'] };

/** The names in `prizes` that are no modes. Each has only a `win`. */
export const COACH_PRIZES = ['puzzle', 'lesson'];

/** The state that the screen `review` opens with. */
export interface ReviewedGame {
  /** `start` is a position string. A game from a file has its other fields too. */
  game?: { start?: string; moves: Square[] };
  /** A game file that has yet to be read, in place of `game`. */
  text?: string;
  /** The person's side, if they played the computer. */
  human?: Side | null;
  /** What it was played as, if it was played here. */
  mode?: Mode;
  level?: number;
  /** The round, if it counted. */
  roundId?: string;
}
