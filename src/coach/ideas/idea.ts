import type { PlayedMove } from '../../engine/replay.js';
import type { IDEA_TEXTS } from '../../i18n/en/ideas.js';
import type { Translate } from '../../i18n/text.js';
import type { Mark } from '../../model/marks.js';
import type { MoveComparison, MoveSequence } from './lines.js';

export type IdeaText = Translate<typeof IDEA_TEXTS>;

/** The names that a reason's sentences use. `side` played `square`, and `other` is its opponent. */
export type ReasonPlaceholders = Record<'square' | 'better' | 'side' | 'other', string>;

/** What Why shows for one of the two moves. */
export interface MoveExplanation {
  /** The moves to play on the board: none, the move alone, or a line. */
  moves: MoveSequence;
  /** Drawn once they have all been played. */
  marks: Mark[];
  sentence: string;
  /** Shown on the switch, beside the other panel's. */
  figure: string | number;
  unit: string;
}

export interface MistakeExplanation {
  title: string;
  played: MoveExplanation;
  better: MoveExplanation;
}

/** One way of going against an idea. */
export interface MistakeRule {
  /** Whether it is true of the move played, and not of the better one. */
  holds(comparison: MoveComparison): boolean;
  /** Only for a comparison of which it holds. */
  explain(comparison: MoveComparison, text: IdeaText, names: ReasonPlaceholders): MistakeExplanation;
}

export interface IdeaDefinition {
  /** By the code that a review gives as `reason`. */
  rules: Record<string, MistakeRule>;
  /**
   * The rule of thumb, with no search: whether `move` goes against the idea where `other` follows it. It tells when the
   * idea is at stake, and what a hint can say of `other`.
   */
  isWorse(move: PlayedMove, other: PlayedMove): boolean;
  /** Its texts are this followed by Name, Hint, Takeaway and Habit. */
  textKey: keyof typeof IDEA_TEXTS extends infer Key ? (Key extends `${infer Start}Takeaway` ? Start : never) : never;
}
