import { quoteForError } from '../../engine/notation.js';

export interface AnalyseOptions {
  /** How long to think, in milliseconds: 1000 if there is no `depth` either. The answer comes sooner once it is exact. */
  timeMs?: number;
  /** How many moves to look ahead at most: 1 to 60. */
  depth?: number;
  /** Cancels the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface SolveOptions {
  /** Tournament scoring: the squares left empty count for the winner. */
  emptiesToWinner?: boolean;
  /** Cancels the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface ScoreOptions {
  /**
   * How many moves to look ahead, the move itself included: 1 to 60. Without it, the depth is that of the review's first
   * look: 9 or 10, and to the end from 18 empty squares.
   */
  depth?: number;
  /** Cancels the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

type Name = keyof AnalyseOptions | keyof SolveOptions;

const MAX_DEPTH = 60;

const RULES: Record<Name, [isGood: (value: unknown) => boolean, allowed: string]> = {
  timeMs: [(ms) => typeof ms === 'number' && ms >= 0, 'a number of milliseconds, 0 or more'],
  depth: [
    (depth) => Number.isInteger(depth) && Number(depth) >= 1 && Number(depth) <= MAX_DEPTH,
    `a whole number from 1 to ${MAX_DEPTH}`,
  ],
  emptiesToWinner: [(flag) => typeof flag === 'boolean', 'true or false'],
  signal: [(signal) => typeof (signal as AbortSignal | null)?.throwIfAborted === 'function', 'an AbortSignal'],
};

/** Throws a RangeError unless `options` is an object with good values for some of `names`, and nothing else. */
export function validateSearchOptions(options: unknown, names: Name[]): void {
  const list = names.join(', ');
  if (typeof options !== 'object' || !options)
    throw new RangeError(`${quoteForError(options)} is not a set of options: use an object with any of ${list}`);
  for (const [name, value] of Object.entries(options) as [Name, unknown][]) {
    if (!names.includes(name)) throw new RangeError(`${quoteForError(name)} is not an option: use ${list}`);
    const [isGood, allowed] = RULES[name];
    if (value !== undefined && !isGood(value))
      throw new RangeError(`${quoteForError(value)} is not a value for ${name}: use ${allowed}`);
  }
}
