import { countEmpties, type Position } from '../../engine/position.js';
import type { ScoredMove } from '../search/repeatable.js';
import type { scoreMoves } from '../search/searches.js';

export type ScoreMoves = typeof scoreMoves;

/** The deepest search of a position that has finished. */
export interface PositionScores {
  /** Best first. */
  moves: ScoredMove[];
  depth: number;
  isExact: boolean;
}

const DEPTHS = [4, 6, 8, 10, 12, 14, 16, 18, 20];
/** From this many empty squares, the last search solves every move. */
const SOLVED_EMPTIES = 24;
/** A search that comes this near the end costs about as much as solving. */
const NEAR_END = 8;
export const MAX_CACHED_POSITIONS = 200;

/** The depths at which a position is searched, one after another. */
export function searchDepthsFor(position: Position): number[] {
  const empties = countEmpties(position);
  // A search favours the side that moves last in it, so all through a game they end on the same side.
  const estimates = DEPTHS.map((depth) => depth - (empties % 2)).filter((depth) => depth < empties - NEAR_END);
  return empties <= SOLVED_EMPTIES ? [...estimates, empties] : estimates;
}

/** Scores the moves of one position at a time, ever deeper, and remembers the latest positions' scores. */
export class DeepeningScoreSearch {
  hasFailed = false;

  readonly #scoreMoves: ScoreMoves;
  readonly #onChange: () => void;
  /** By position string, the least recently searched first. */
  readonly #cache = new Map<string, PositionScores>();
  #target?: string;
  #running?: AbortController;

  constructor(score: ScoreMoves, onChange: () => void) {
    this.#scoreMoves = score;
    this.#onChange = onChange;
  }

  scoresOf(position: Position): PositionScores | undefined {
    return this.#cache.get(String(position));
  }

  /** Searches this position from where it was left, in place of any other. Without one, it stops. */
  setTarget(position?: Position): void {
    const target = position?.turn ? String(position) : undefined;
    if (target === this.#target) return;
    this.#target = target;
    this.hasFailed = false;
    this.#running?.abort();
    this.#running = new AbortController();
    if (position && target) void this.#deepen(position, this.#running.signal);
  }

  async #deepen(position: Position, signal: AbortSignal): Promise<void> {
    const key = String(position);
    try {
      for (const depth of searchDepthsFor(position)) {
        const known = this.#cache.get(key);
        if (known && (known.isExact || known.depth >= depth)) continue;
        const moves = await this.#scoreMoves(key, { depth, signal });
        signal.throwIfAborted();
        this.#cache.delete(key);
        this.#cache.set(key, { moves, depth, isExact: moves.every(({ exact }) => exact) });
        if (this.#cache.size > MAX_CACHED_POSITIONS) this.#cache.delete(this.#cache.keys().next().value as string);
        this.#onChange();
      }
    } catch {
      if (signal.aborted) return;
      this.hasFailed = true;
      this.#onChange();
    }
  }
}
