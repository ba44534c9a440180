import type { Idea } from '../ideas/index.js';

/** For each idea, in one game: the mistakes with it as their reason, and what they cost in pieces. */
export type MistakesByIdea = Partial<Record<Idea, IdeaMistakeCount>>;

export interface IdeaMistakeCount {
  times: number;
  cost: number;
  /** What moves picked at random would have cost: a measure of how often the idea was at stake. */
  stake: number;
}

/** The idea that a player goes against most. */
export interface Habit {
  idea: Idea;
  /** How many mistakes had it as their reason. */
  times: number;
}

export const GAMES_PER_HABIT = 5;
const LEAST_GAMES = 3;
const LEAST_TIMES = 4;
/** Added to every stake, so that an idea that was seldom at stake is not named for a few slips. */
const PRIOR_STAKE = 30;
const LEAST_SCORE = 0.5;

/**
 * Most players see most corners, and few count replies, so the same share of the stake is a habit in one idea and not in
 * another. `npm run bench -- teaching` measures the result.
 */
const WEIGHTS: Record<Idea, number> = {
  'take-corners': 3,
  'guard-corners': 2,
  'quiet-moves': 1,
  'few-replies': 0.5,
  edges: 0.5,
  'last-move': 0.5,
  counting: 0.5,
};

export const totalMistakesForIdea = (
  tallies: readonly MistakesByIdea[],
  idea: Idea,
  field: keyof IdeaMistakeCount,
): number => tallies.reduce((total, tally) => total + (tally[idea]?.[field] ?? 0), 0);

/** The idea that cost most in some games, against how often it was at stake. Null with too little to go on. */
export function costliestHabit(tallies: readonly MistakesByIdea[]): Habit | null {
  if (tallies.length < LEAST_GAMES) return null;
  const worst = (Object.keys(WEIGHTS) as Idea[])
    .map((idea) => ({
      idea,
      times: totalMistakesForIdea(tallies, idea, 'times'),
      score:
        (WEIGHTS[idea] * totalMistakesForIdea(tallies, idea, 'cost')) /
        (totalMistakesForIdea(tallies, idea, 'stake') + PRIOR_STAKE),
    }))
    .filter(({ times, score }) => times >= LEAST_TIMES && score >= LEAST_SCORE)
    .sort((one, other) => other.score - one.score)
    .at(0);
  return worst ? { idea: worst.idea, times: worst.times } : null;
}
