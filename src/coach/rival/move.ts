import { CORNERS, type Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { seededRandomInt, type RandomInt } from '../../engine/random.js';
import type { ScoreOptions } from '../search/options.js';
import type { ScoredMove } from '../search/repeatable.js';
import type { PlayStyle } from './styles.js';

export type ScoreMoves = (position: string, options: ScoreOptions) => Promise<ScoredMove[]>;

/** Each corner, by the square diagonal to it. */
const CORNER_BY: Partial<Record<Square, Square>> = { b2: 'a1', g2: 'h1', b7: 'a8', g7: 'h8' };
const DIE = 2 ** 20;

/** Bell-shaped, from -3 to 3. It takes only sums and products, which every device rounds alike. */
const noise = (roll: RandomInt): number => (2 * (roll(DIE) + roll(DIE) + roll(DIE))) / DIE - 3;

/** A corner counts double, since it must stand out from all the other moves to be taken. */
function shapeOf(position: Position, move: Square): number {
  if (CORNERS.includes(move)) return 2;
  const corner = CORNER_BY[move];
  return corner && !position.at(corner) ? -1 : 0;
}

/** The move that a player of this style likes most. Only the gaps between scores count, so a lead changes nothing. */
export async function moveInStyle(
  scoreMoves: ScoreMoves,
  position: Position,
  { depth, temperature, greed, care }: PlayStyle,
  { seed, signal }: { seed: number; signal?: AbortSignal },
): Promise<Square> {
  const legal = position.legalMoves();
  if (legal.length === 1) return legal[0];
  const text = String(position);
  const roll = seededRandomInt(seed, ...new TextEncoder().encode(text));
  const scored = await scoreMoves(text, { depth, signal });
  const preferences = scored.map(
    ({ move, score }) =>
      score / temperature + greed * position.flips(move).length + care * shapeOf(position, move) + noise(roll),
  );
  return scored[preferences.indexOf(Math.max(...preferences))].move;
}
