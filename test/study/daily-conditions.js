import { flips, nameOf, read, moves } from '../support/array-rules.js';

const CORNERS = ['a1', 'h1', 'a8', 'h8'];

export const dateAfter = (date, days) => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** The conditions of a daily puzzle that a position breaks, given the squares that win there. */
export function brokenConditions(date, position, winners) {
  const { cells, side } = read(String(position));
  const turned = new Map(moves(cells, side).map((move) => [nameOf(move), flips(cells, side, move).length]));
  const weekday = new Date(date).toLocaleDateString('en', { weekday: 'short', timeZone: 'UTC' });
  const conditions = {
    empties:
      cells.filter((cell) => !cell).length === { Mon: 4, Tue: 5, Wed: 6, Thu: 7, Fri: 8, Sat: 9, Sun: 10 }[weekday],
    choice: turned.size >= 3,
    oneWinner: winners.length === 1,
    noCorner: !CORNERS.includes(winners[0]),
    notGreediest: turned.get(winners[0]) < Math.max(...turned.values()),
  };
  return Object.keys(conditions).filter((name) => !conditions[name]);
}
