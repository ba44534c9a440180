import type { Kernel } from './kernel-exports.js';

/** A selective search to the end costs about as much as one that stops this many moves short of it. */
const SHORT_OF_END = 10;
/** With this few empty squares, the exact search is quick enough to need no selective one before it. */
const QUICK_TO_SOLVE = 16;
/** Half the first window round the last score, in pieces. */
const ASPIRATION = 2;

export interface DeepeningOptions {
  /**
   * The last level to search. Below the number of empty squares, a level is a depth, and 0 gives a score alone. From
   * that number up it is a search to the end, more certain with each level until it is exact. The default is exact.
   */
  level?: number;
  /** No level above `minLevel` is begun once this many nodes have been visited. */
  nodeBudget?: number;
  minLevel?: number;
  emptiesToWinner?: boolean;
}

/** The level for a `depth` of the public API, where one that reaches the end of the game solves it. */
export const searchLevelForDepth = (depth: number, empties: number): number => (depth < empties ? depth : Infinity);

/**
 * Searches one position ever deeper, and then to the end with ever more certainty. It can be paused at any moment
 * and resumed, since the kernel's table keeps the work done.
 */
export class IterativeDeepening {
  /** The best square so far, as its bit, with its score in pieces. */
  move = -1;
  score = 0;
  exact = false;
  /** The last level that was finished. */
  level = 0;
  nodes = 0;

  readonly #kernel: Kernel;
  readonly #empties: number;
  readonly #steps: Generator<void, void, void>;
  #deadline = 0;

  /** The side to move must have a move. */
  constructor(kernel: Kernel, own: bigint, foe: bigint, options: DeepeningOptions = {}) {
    this.#kernel = kernel;
    this.#empties = kernel.setRoot(own, foe, options.emptiesToWinner ?? false);
    this.#steps = this.#deepen(options);
  }

  /** Searches until `deadline` on the clock of `performance.now`, and says whether there is no more to do. */
  runUntil(deadline: number): boolean {
    this.#deadline = deadline;
    return this.#steps.next().done ?? false;
  }

  /** As `runUntil`, but it pauses once a call of the kernel has visited so many `nodes`: at the same place every time. */
  runFor(nodes: number): boolean {
    this.#kernel.limitNodes(nodes);
    const isDone = this.runUntil(Infinity);
    this.#kernel.limitNodes(0);
    return isDone;
  }

  /** The levels after the first, up to `last`. Depths rise by two, since a search favours the side that moves last. */
  *#levelsTo(last: number): Generator<number, void, void> {
    const empties = this.#empties;
    const deepest = last < empties ? last : Math.max(empties - SHORT_OF_END, 1);
    for (let depth = 2 + (deepest % 2); depth <= deepest; depth += 2) yield depth;
    const highest = Math.min(last - empties, Number(this.#kernel.FULL_CERTAINTY));
    for (let certainty = 0; certainty <= highest; certainty++) {
      if (certainty === highest || empties > QUICK_TO_SOLVE + 4 * certainty) yield empties + certainty;
    }
  }

  *#deepen({
    level: last = Infinity,
    nodeBudget = Infinity,
    minLevel = 0,
  }: DeepeningOptions): Generator<void, void, void> {
    // The first search has no deadline, so that there is always a move.
    const deadline = this.#deadline;
    this.#deadline = Infinity;
    this.level = Math.min(last, 1);
    yield* this.#searchTo(this.level);
    this.#deadline = deadline;
    for (const level of this.#levelsTo(last)) {
      if (level > minLevel && this.nodes >= nodeBudget) return;
      const certainty = level - this.#empties;
      yield* certainty < 0 ? this.#searchTo(level) : this.#searchToEnd(certainty);
      this.level = level;
      this.exact = certainty === Number(this.#kernel.FULL_CERTAINTY);
    }
  }

  *#searchTo(depth: number): Generator<void, void, void> {
    const piece = Number(this.#kernel.SCORE_UNITS_PER_PIECE);
    const guess = Math.round(this.score * piece);
    const infinite = 65 * piece;
    let [alpha, beta] = depth > 4 ? [guess - ASPIRATION * piece, guess + ASPIRATION * piece] : [-infinite, infinite];
    for (let widening = 2 * ASPIRATION * piece; ; widening *= 2) {
      [alpha, beta] = [Math.max(alpha, -infinite), Math.min(beta, infinite)];
      const score = yield* this.#finish(() => this.#kernel.searchRoot(depth, alpha, beta, this.#deadline));
      if (score <= alpha) alpha = score - widening;
      else if (score >= beta) beta = score + widening;
      else {
        this.score = score / piece;
        return;
      }
    }
  }

  /** Closes in on the score with null windows, from the last one as a guess. */
  *#searchToEnd(certainty: number): Generator<void, void, void> {
    let [lower, upper] = [-65, 64];
    // Scores are even but for a game that ends with an odd number of squares empty.
    let guess = 2 * Math.round(this.score / 2);
    const slack = certainty < Number(this.#kernel.FULL_CERTAINTY) ? 1 : 0;
    while (lower + slack < upper) {
      const alpha = Math.min(Math.max(guess - 1, lower), upper - 1);
      guess = yield* this.#finish(() => this.#kernel.probeRoot(certainty, alpha, this.#deadline));
      if (guess > alpha) lower = guess;
      else upper = guess;
      if (slack) guess += guess > alpha ? 2 - (guess & 1) : -(guess & 1);
    }
    this.score = Math.max(lower, -64);
  }

  /** Repeats a search until it is not stopped, pausing each time that it is. */
  *#finish(search: () => number): Generator<void, number, void> {
    for (;;) {
      const score = search();
      const move = this.#kernel.bestMove();
      this.nodes += this.#kernel.nodeCount();
      if (move >= 0) this.move = move;
      if (!this.#kernel.wasStopped()) return score;
      yield;
    }
  }
}
