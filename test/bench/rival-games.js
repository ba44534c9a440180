// The Rival's games, for its benchmark. `firstSeed` picks the set of games, so that tuning can use another.
import { importBundled } from '../../scripts/build/bundle.mjs';
import { kernelBytes } from '../../scripts/build/kernel.mjs';
import { playGame } from './match.js';
import { isCorner, isDiagonalToEmptyCorner } from './modelled-players.js';

const { moveInStyle, initialLadderStanding, Searcher, standingAfterResult, PLAY_STYLES } = await importBundled(
  ...['rival/move', 'rival/styles', 'rival/ladder', 'search/searcher'].map((name) => `src/coach/${name}.ts`),
);
const { wasm, weights } = await kernelBytes();
const searcher = await Searcher.load(wasm, weights);
const scoreMoves = (position, options) => searcher.scoreMoves(position, options);

const EARLY_MOVES = 24;
const JUDGE_DEPTH = 8;
const JUDGE_SOLVES = 12;
const CLEAR_LEAD = 8;

export const rival = (level) => (position, seed) => moveInStyle(scoreMoves, position, PLAY_STYLES[level - 1], { seed });

const seating = (game, firstSeed) => ({ side: game % 2 ? 'white' : 'black', seed: firstSeed + 2 * game });
const piecesOn = (position) => position.count().black + position.count().white;

/** The first player's margins, with the sides taken in turn. */
export async function marginsOf(first, second, games, firstSeed) {
  const margins = [];
  for (let game = 0; game < games; game++) margins.push(await playGame(first, second, seating(game, firstSeed)));
  return margins;
}

/** A newcomer's rounds against the Rival, each at the level that the ladder gives. */
export async function career(player, length, firstSeed) {
  const rounds = [];
  for (let rung = initialLadderStanding(1); rounds.length < length;) {
    const margin = await playGame(player, rival(rung.level), seating(rounds.length, firstSeed));
    rounds.push({ level: rung.level, margin });
    // Nearly every game fills the board.
    if (margin) rung = standingAfterResult(rung, 32 + margin / 2, 32 - margin / 2);
  }
  return rounds;
}

/** The corner that a deeper search finds clearly better than any other move, if there is one. */
async function clearCorner(position) {
  const moves = position.legalMoves();
  if (moves.length < 2 || !moves.some(isCorner)) return undefined;
  const empties = 64 - piecesOn(position);
  const [best, next] = await scoreMoves(String(position), { depth: empties <= JUDGE_SOLVES ? empties : JUDGE_DEPTH });
  return isCorner(best.move) && best.score - next.score >= CLEAR_LEAD ? best.move : undefined;
}

/** A player who also counts its own habits around the corners. */
export function watched(player) {
  const habits = { gamesWithDiagonal: new Set(), clearCorners: 0, taken: 0 };
  async function play(position, seed) {
    const move = await player(position, seed);
    if (piecesOn(position) - 4 < EARLY_MOVES && isDiagonalToEmptyCorner(position, move))
      habits.gamesWithDiagonal.add(seed);
    const corner = await clearCorner(position);
    if (corner) habits.clearCorners++;
    if (corner === move) habits.taken++;
    return move;
  }
  return { play, habits };
}
