import type { Save } from '../../storage/save.js';
import { costliestHabit, GAMES_PER_HABIT, totalMistakesForIdea, type Habit } from './habit.js';
import { recentGames, storedMistakeTally } from './recent-games.js';

export interface HabitTrend extends Habit {
  /** How many games `times` is counted over. */
  games: number;
  /** The same count over the five games before those, if there were five. */
  before?: number;
}

/** The person's habit, from their latest games that have been reviewed. */
export function habitTrendOf(save: Save): HabitTrend | undefined {
  const tallies = recentGames(save).flatMap((game) => storedMistakeTally(save, game) ?? []);
  const [latest, earlier] = [tallies.slice(0, GAMES_PER_HABIT), tallies.slice(GAMES_PER_HABIT)];
  const habit = costliestHabit(latest);
  if (!habit) return undefined;
  const before = earlier.length === GAMES_PER_HABIT ? totalMistakesForIdea(earlier, habit.idea, 'times') : undefined;
  return { ...habit, games: latest.length, before };
}
