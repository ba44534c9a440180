import { opponent, SQUARES, type Side, type Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { Deepening } from './deepening.js';
import { loadKernel, type Kernel } from './kernel-exports.js';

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

const DEFAULT_TIME_MS = 1000;

const piecesOf = (position: Position, side: Side): bigint =>
  SQUARES.reduce((bits, square, index) => (position.at(square) === side ? bits | (1n << BigInt(index)) : bits), 0n);

/** Lets other tasks run. A timer would idle for milliseconds, and far longer in a hidden tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

/** Runs the kernel on the calling thread, one search at a time, in slices between which it can be cancelled. */
export class Searcher {
  readonly #kernel: Kernel;
  readonly #sliceMs: number;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(kernel: Kernel, sliceMs: number) {
    this.#kernel = kernel;
    this.#sliceMs = sliceMs;
  }

  /** Rejects where WebAssembly is blocked. */
  static async load(wasm: Uint8Array, weights: Uint8Array, sliceMs = 40): Promise<Searcher> {
    return new Searcher(await loadKernel(wasm, weights), sliceMs);
  }

  /** Stops at whichever limit comes first, or once the score is exact. With no limit given it takes a second. */
  analyse(position: string, { timeMs, depth, signal }: Omit<Limits, 'emptiesToWinner'> = {}): Promise<Analysis> {
    return this.#enqueue(position, { timeMs: timeMs ?? (depth ? Infinity : DEFAULT_TIME_MS), depth, signal });
  }

  async solve(position: string, options: Omit<Limits, 'timeMs' | 'depth'> = {}): Promise<Omit<Analysis, 'exact'>> {
    const { move, score, nodes } = await this.#enqueue(position, {
      emptiesToWinner: options.emptiesToWinner,
      signal: options.signal,
    });
    return { move, score, nodes };
  }

  #enqueue(position: string, limits: Limits): Promise<Analysis> {
    const done = this.#queue.then(() => this.#search(Position.parse(position), limits));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #search(position: Position, limits: Limits): Promise<Analysis> {
    const { timeMs = Infinity, depth = Infinity, emptiesToWinner, signal } = limits;
    const { turn } = position;
    signal?.throwIfAborted();
    if (!turn) {
      const { black, white } = position.count();
      const bonus = emptiesToWinner ? Math.sign(black - white) * (64 - black - white) : 0;
      return { move: null, score: black - white + bonus, exact: true, nodes: 0 };
    }
    const end = performance.now() + timeMs;
    const [own, foe] = [piecesOf(position, turn), piecesOf(position, opponent(turn))];
    const search = new Deepening(this.#kernel, own, foe, depth, emptiesToWinner);
    while (!search.runUntil(Math.min(performance.now() + this.#sliceMs, end)) && performance.now() < end) {
      await nextTask();
      signal?.throwIfAborted();
    }
    const { move, score, exact, nodes } = search;
    return { move: SQUARES[move], score, exact, nodes };
  }
}
