import type { Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { pickRandom, seededRandomInt } from '../../engine/random.js';
import type { AnalyseOptions } from '../search/options.js';
import type { Analysis } from '../search/searcher.js';

type Analyse = (position: string, options: AnalyseOptions) => Promise<Analysis>;

const THINKING_MS = 1000;
/** The opening lasts while the board has fewer pieces than this: the first four, and eight more. */
const OPENING_PIECES = 12;
const OPENING_DEPTH = 14;
/** How many pieces worse than the best an opening move may look. */
const OPENING_MARGIN = 2;

async function soundMoves(analyse: Analyse, position: Position, signal?: AbortSignal): Promise<Square[]> {
  const moves = position.legalMoves();
  const scores = await Promise.all(
    moves.map(async (move) => {
      const next = position.play(move);
      const { score } = await analyse(String(next), { depth: OPENING_DEPTH, signal });
      return next.turn === position.turn ? score : -score;
    }),
  );
  return moves.filter((_, index) => scores[index] >= Math.max(...scores) - OPENING_MARGIN);
}

/** Master's move in an unfinished game: the best that a second finds, or in the opening a sound one chosen by `seed`. */
export async function masterMove(
  analyse: Analyse,
  position: string,
  seed: number,
  signal?: AbortSignal,
): Promise<Square> {
  const parsed = Position.parse(position);
  const legal = parsed.legalMoves();
  if (legal.length === 1) return legal[0];
  const { black, white } = parsed.count();
  if (black + white < OPENING_PIECES) {
    const roll = seededRandomInt(seed, ...new TextEncoder().encode(position));
    return pickRandom(await soundMoves(analyse, parsed, signal), roll);
  }
  return (await analyse(position, { timeMs: THINKING_MS, signal })).move as Square;
}
