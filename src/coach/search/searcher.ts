import { SQUARES, type Square } from '../../engine/notation.js';
import { countEmpties, Position } from '../../engine/position.js';
import type { PausableWork } from '../../engine/search.js';
import { TaskQueue } from '../../runtime/queue.js';
import { nextTask } from '../../runtime/slices.js';
import { toKernelBoard } from './board.js';
import { IterativeDeepening, searchLevelForDepth } from './deepening.js';
import { loadKernel, type Kernel } from './kernel-exports.js';
import { bestLine, scoreMoves, searchDeeply, type ScoredMove } from './repeatable.js';

/** The outcome of a search. */
export interface Analysis {
  /** The best move found, or null when the game is over. */
  move: Square | null;
  /** The final difference in pieces for the side to move; in a finished game, for black. */
  score: number;
  /** Whether the score is proven. Otherwise it is an estimate. */
  exact: boolean;
  /** How many positions were visited. */
  nodes: number;
}

interface Limits {
  timeMs?: number;
  depth?: number;
  emptiesToWinner?: boolean;
  signal?: AbortSignal;
}

export interface BestLineLimits {
  depth: number;
  length: number;
  signal?: AbortSignal;
}

export interface DeepSearchOptions {
  /** A move to score beside the best one. */
  move?: Square;
  signal?: AbortSignal;
}

const DEFAULT_TIME_MS = 1000;

/** Runs the kernel on the calling thread, one search at a time, in slices between which it can be cancelled. */
export class Searcher {
  readonly #kernel: Kernel;
  readonly #sliceMs: number;
  readonly #queue = new TaskQueue();

  private constructor(kernel: Kernel, sliceMs: number) {
    this.#kernel = kernel;
    this.#sliceMs = sliceMs;
  }

  /** Rejects where WebAssembly is blocked. */
  static async load(wasm: Uint8Array, weights: Uint8Array, sliceMs = 20): Promise<Searcher> {
    return new Searcher(await loadKernel(wasm, weights), sliceMs);
  }

  /** Stops at whichever limit comes first, or once the score is exact. With no limit given it takes a second. */
  analyse(position: string, { timeMs, depth, signal }: Omit<Limits, 'emptiesToWinner'> = {}): Promise<Analysis> {
    const limits = { timeMs: timeMs ?? (depth ? Infinity : DEFAULT_TIME_MS), depth, signal };
    return this.#queue.run(() => this.#search(Position.parse(position), limits));
  }

  async solve(position: string, options: Omit<Limits, 'timeMs' | 'depth'> = {}): Promise<Omit<Analysis, 'exact'>> {
    const limits = { emptiesToWinner: options.emptiesToWinner, signal: options.signal };
    const { move, score, nodes } = await this.#queue.run(() => this.#search(Position.parse(position), limits));
    return { move, score, nodes };
  }

  scoreMoves(position: string, { depth, signal }: Pick<Limits, 'depth' | 'signal'> = {}): Promise<ScoredMove[]> {
    return this.#queue.run(() => this.#inSlices(scoreMoves(this.#kernel, Position.parse(position), depth), signal));
  }

  searchDeeply(position: string, { move, signal }: DeepSearchOptions = {}): Promise<ScoredMove[]> {
    return this.#queue.run(() => this.#inSlices(searchDeeply(this.#kernel, Position.parse(position), move), signal));
  }

  bestLine(position: string, { depth, length, signal }: BestLineLimits): Promise<Square[]> {
    return this.#queue.run(() =>
      this.#inSlices(bestLine(this.#kernel, Position.parse(position), depth, length), signal),
    );
  }

  /** The clock decides only between which steps other tasks run, so it cannot change the result. */
  async #inSlices<Result>(steps: PausableWork<Result>, signal?: AbortSignal): Promise<Result> {
    try {
      for (;;) {
        signal?.throwIfAborted();
        const end = performance.now() + this.#sliceMs;
        do {
          const step = steps.next();
          if (step.done) return step.value;
        } while (performance.now() < end);
        await nextTask();
      }
    } finally {
      this.#kernel.useLastingTable();
    }
  }

  async #search(position: Position, limits: Limits): Promise<Analysis> {
    const { timeMs = Infinity, depth = Infinity, emptiesToWinner, signal } = limits;
    signal?.throwIfAborted();
    if (!position.turn) {
      const { black, white } = position.count();
      const bonus = emptiesToWinner ? Math.sign(black - white) * (64 - black - white) : 0;
      return { move: null, score: black - white + bonus, exact: true, nodes: 0 };
    }
    const end = performance.now() + timeMs;
    const level = searchLevelForDepth(depth, countEmpties(position));
    const search = new IterativeDeepening(this.#kernel, ...toKernelBoard(position), { level, emptiesToWinner });
    while (!search.runUntil(Math.min(performance.now() + this.#sliceMs, end)) && performance.now() < end) {
      await nextTask();
      signal?.throwIfAborted();
    }
    const { move, score, exact, nodes } = search;
    return { move: SQUARES[move], score, exact, nodes };
  }
}
