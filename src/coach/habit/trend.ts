import type { Save } from '../../storage/save.js';
import { HABIT_GAMES, habitIn, totalOf, type Habit } from './habit.js';
import { recentGames, tallyFor } from './recent-games.js';

export interface HabitTrend extends Habit {
  /** How many games `times` is counted over. */
  games: number;
  /** The same count over the five games before those, if there were five. */
  before?: number;
}

/** The person's habit, from their latest games that have been reviewed. */
export function habitTrendOf(save: Save): HabitTrend | undefined {
  const tallies = recentGames(save).flatMap((game) => tallyFor(save, game) ?? []);
  const [latest, earlier] = [tallies.slice(0, HABIT_GAMES), tallies.slice(HABIT_GAMES)];
  const habit = habitIn(latest);
  if (!habit) return undefined;
  const before = earlier.length === HABIT_GAMES ? totalOf(earlier, habit.idea, 'times') : undefined;
  return { ...habit, games: latest.length, before };
}
