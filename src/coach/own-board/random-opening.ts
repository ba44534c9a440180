import type { Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { pickRandom, type RandomInt } from '../../engine/random.js';
import type { Game } from '../../files/game.js';
import type { ScoreMoves } from './scores.js';

const LENGTH = 8;
/** The most pieces that either side may be ahead by, for each depth. The first search only saves time. */
const CHECKS = [
  { depth: 3, lead: 3 },
  { depth: 11, lead: 1 },
];

/** Seven moves at random, and any eighth after which the coach finds the game even. */
export async function randomOpening(scoreMoves: ScoreMoves, roll: RandomInt, signal?: AbortSignal): Promise<Game> {
  for (;;) {
    const moves: Square[] = [];
    let position = Position.start;
    // No game ends in fewer than nine moves.
    while (moves.length < LENGTH - 1) {
      const square = pickRandom(position.legalMoves(), roll);
      moves.push(square);
      position = position.play(square);
    }
    let even: Square[] = [];
    for (const { depth, lead } of CHECKS) {
      const scores = await scoreMoves(String(position), { depth, signal });
      even = scores.filter(({ score }) => Math.abs(score) <= lead).map(({ move }) => move);
      if (!even.length) break;
    }
    if (even.length) return { start: Position.start, moves: [...moves, pickRandom(even, roll)], randomMoves: LENGTH };
  }
}
