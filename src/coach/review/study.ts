import type { Side, Square } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import type { Game } from '../../files/index.js';

interface Limits {
  timeMs?: number;
  depth?: number;
  signal?: AbortSignal;
}

/** A position's best move, and its final piece difference. */
export interface Standing {
  move: Square | null;
  score: number;
  exact: boolean;
}

/** The coach's `analyse`, whose scores are for the side to move. */
export type Analyse = (position: string, limits?: Limits) => Promise<Standing>;

export interface Move {
  side: Side;
  square: Square;
  before: Position;
  after: Position;
}

/** A move beside the best one. Scores are for the side that made it. */
export interface Judgement {
  /** The move itself, if none is better. */
  best: Square;
  bestScore: number;
  score: number;
  /** The best move in the position that it led to. */
  reply: Square | null;
  exact: boolean;
}

const BUDGET_MS = 9000;
const QUICK_DEPTH = 4;
const FIRST_DEPTH = 14;
const LAST_DEPTH = 18;
/** Only a safeguard: a search that is cut short is no longer as deep as the one it is compared with. */
const SEARCH_LIMIT_MS = 2000;
/** The part of the remaining time that one position may take to be solved. */
const SOLVING_SHARE = 0.2;
const LEAST_SOLVING_MS = 20;
/** A position with fewer pieces than this would take too long to solve. */
const SOLVABLE_PIECES = 42;

/** Turns black's score into a side's own, or back. */
export const scoreFor = (side: Side | null, score: number): number => (side === 'white' ? 0 - score : score);

/** One game, and what has been found out about it so far. */
export class Study {
  readonly moves: Move[] = [];
  /** The start, then the position after each move. */
  readonly positions: Position[];
  /** For each of `positions`, with black's score. */
  readonly standings: (Standing | undefined)[] = [];
  /** For each of `moves`. */
  readonly judgements: (Judgement | undefined)[] = [];
  /** From 0 to 1, when it is finished. */
  progress = 0;

  readonly #analyse: Analyse;

  constructor(game: Game, analyse: Analyse) {
    this.#analyse = analyse;
    let after = game.start;
    for (const square of game.moves) {
      const before = after;
      after = before.play(square);
      this.moves.push({ side: before.turn as Side, square, before, after });
    }
    this.positions = [game.start, ...this.moves.map((move) => move.after)];
  }

  /** A quick pass, then a deep one from the end, where each search helps the next. Rejects once `signal` aborts. */
  async run(signal: AbortSignal, onChange: () => void, budgetMs = BUDGET_MS): Promise<void> {
    const deadline = performance.now() + budgetMs;
    const { length } = this.positions;
    const examine = async (index: number, about: number): Promise<void> => {
      // A search flatters the side that moves last in it, so all end on the same side, or the graph would zigzag.
      await this.#examine(index, { depth: about - ((about + index) % 2), timeMs: SEARCH_LIMIT_MS, signal });
      signal.throwIfAborted();
    };
    for (let index = 0; index < length; index++) {
      await examine(index, QUICK_DEPTH);
      onChange();
    }

    let depth = FIRST_DEPTH;
    let isSolving = true;
    for (let index = length - 1; index >= 0; index--) {
      const timeMs = Math.max(LEAST_SOLVING_MS, (deadline - performance.now()) * SOLVING_SHARE);
      isSolving &&= await this.#solve(index, { timeMs, signal });
      if (!isSolving) {
        const began = performance.now();
        await examine(index, depth);
        const share = Math.min((deadline - began) / (index + 1), SEARCH_LIMIT_MS / 4);
        const taken = performance.now() - began;
        if (taken > share) depth = Math.max(QUICK_DEPTH, depth - 1);
        else if (taken < share / 3) depth = Math.min(LAST_DEPTH, depth + 1);
      }
      signal.throwIfAborted();
      this.progress = 1 - index / length;
      onChange();
    }
  }

  async #stand(position: Position, limits: Limits): Promise<Standing> {
    if (!position.turn) {
      const { black, white } = position.count();
      return { move: null, score: black - white, exact: true };
    }
    const { move, score, exact } = await this.#analyse(String(position), limits);
    return { move, score: scoreFor(position.turn, score), exact };
  }

  /** Searches after the best move and after the played one to the same depth, so that noise makes no mistakes. */
  async #examine(index: number, limits: Limits): Promise<void> {
    const standing = await this.#stand(this.positions[index], limits);
    this.standings[index] = standing;
    const move = this.moves.at(index);
    if (!move) return;
    const best = standing.move as Square;
    if (best === move.square) {
      this.#judge(index, best, standing, { ...standing, move: null });
      return;
    }
    const afterBest = await this.#stand(move.before.play(best), limits);
    // That one move is better is certain only if the search that chose it was exact too.
    afterBest.exact &&= standing.exact;
    this.#judge(index, best, afterBest, await this.#stand(move.after, limits));
  }

  /** Tries for the exact score of a position whose successor has one. */
  async #solve(index: number, limits: Limits): Promise<boolean> {
    const position = this.positions[index];
    const { black, white } = position.count();
    if (position.turn && black + white < SOLVABLE_PIECES) return false;
    const standing = await this.#stand(position, limits);
    if (!standing.exact) return false;
    this.standings[index] = standing;
    const next = this.standings[index + 1];
    if (next) this.#judge(index, standing.move as Square, standing, next);
    return true;
  }

  #judge(index: number, best: Square, ofBest: Standing, ofPlayed: Standing): void {
    const { side, square } = this.moves[index];
    const score = scoreFor(side, ofPlayed.score);
    const bestScore = Math.max(score, scoreFor(side, ofBest.score));
    const exact = ofBest.exact && ofPlayed.exact;
    this.judgements[index] = { best: bestScore > score ? best : square, bestScore, score, reply: ofPlayed.move, exact };
  }
}
