import type { Kernel } from './kernel-exports.js';

/** A selective search to the end costs about as much as one that stops this many moves short of it. */
const SHORT_OF_END = 10;
/** With this few empty squares, the exact search is quick enough to need no selective one before it. */
const QUICK_TO_SOLVE = 16;
/** Half the first window round the last score, in pieces. */
const ASPIRATION = 2;

/**
 * Searches one position ever deeper, and then to the end with ever more certainty. It can be stopped at any moment
 * and taken up again, since the kernel's table keeps the work done.
 */
export class Deepening {
  /** The best square so far, as its bit, with its score in pieces. */
  move = -1;
  score = 0;
  exact = false;
  nodes = 0;

  readonly #kernel: Kernel;
  readonly #steps: Generator<void, void, void>;
  #deadline = 0;

  /** A `depth` that reaches the end of the game solves it, and 0 gives a score alone. The side to move must have a move. */
  constructor(kernel: Kernel, own: bigint, foe: bigint, depth: number, emptiesToWinner = false) {
    this.#kernel = kernel;
    kernel.setRoot(own, foe, emptiesToWinner);
    const pieces = BigInt.asUintN(64, own | foe)
      .toString(2)
      .replaceAll('0', '').length;
    this.#steps = this.#deepen(64 - pieces, depth);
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

  *#deepen(empties: number, limit: number): Generator<void, void, void> {
    const deepest = limit < empties ? limit : Math.max(empties - SHORT_OF_END, 1);
    // The first search has no deadline, so that there is always a move.
    const deadline = this.#deadline;
    this.#deadline = Infinity;
    yield* this.#searchTo(Math.min(limit, 1));
    this.#deadline = deadline;
    for (let depth = 2 + (deepest % 2); depth <= deepest; depth += depth < 10 || (deepest - depth) % 2 ? 2 : 1)
      yield* this.#searchTo(depth);
    if (limit < empties) return;
    const certain = Number(this.#kernel.CERTAIN);
    for (let certainty = 0; certainty <= certain; certainty++) {
      if (certainty === certain || empties > QUICK_TO_SOLVE + 2 * certainty) yield* this.#searchToEnd(certainty);
    }
    this.exact = true;
  }

  *#searchTo(depth: number): Generator<void, void, void> {
    const piece = Number(this.#kernel.PIECE);
    const guess = Math.round(this.score * piece);
    const beyond = 65 * piece;
    let [alpha, beta] = depth > 4 ? [guess - ASPIRATION * piece, guess + ASPIRATION * piece] : [-beyond, beyond];
    for (let widening = 2 * ASPIRATION * piece; ; widening *= 2) {
      [alpha, beta] = [Math.max(alpha, -beyond), Math.min(beta, beyond)];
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
    const slack = certainty < Number(this.#kernel.CERTAIN) ? 1 : 0;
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
