// The searches that the coach offers, to hosts and to its own opponents and screens.
import type { Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { unlessAborted } from '../../runtime/unless-aborted.js';
import type { CoachWorkerClient } from './client.js';
import type { SearchJob, SearchJobResult } from './job.js';
import { validateSearchOptions, type AnalyseOptions, type ScoreOptions, type SolveOptions } from './options.js';
import type { ScoredMove } from './repeatable.js';
import type { Analysis, BestLineLimits, DeepSearchOptions } from './searcher.js';

let client: CoachWorkerClient | undefined;

/** The first search fetches the engine. If that fails, so does the search, and the next one tries again. */
async function run<Asked extends SearchJob>(job: Asked, signal?: AbortSignal): Promise<SearchJobResult<Asked>> {
  client ??= (await unlessAborted(import('./engine.js'), signal)).client;
  return client.run(job, signal);
}

/** Frees the workers and the kernels' memory, unless a search is running. */
export const releaseEngine = (): void => client?.release(0);

/** A `Position` may be another bundle's, so it crosses as text. Reading it back also applies a pass. */
const textOf = (position: Position | string): string => String(Position.parse(String(position)));

/**
 * The best move that can be found in the time, and the final difference in pieces that the side to move can expect.
 * Searches run one after another. A bad position or option rejects with a RangeError.
 *
 * @example
 * const { move, score, exact } = await analyse(Position.start.play('f5'), { timeMs: 200 });
 */
export async function analyse(position: Position | string, options: AnalyseOptions = {}): Promise<Analysis> {
  validateSearchOptions(options, ['timeMs', 'depth', 'signal']);
  const { signal, ...limits } = options;
  return run({ method: 'analyse', position: textOf(position), ...limits }, signal);
}

/**
 * The best move and the exact final difference in pieces for the side to move. Each further empty square multiplies
 * the time, so give a `signal` beyond about 24 of them. A bad position or option rejects with a RangeError.
 */
export async function solve(position: Position | string, options: SolveOptions = {}): Promise<Omit<Analysis, 'exact'>> {
  validateSearchOptions(options, ['emptiesToWinner', 'signal']);
  const { signal, ...scoring } = options;
  return run({ method: 'solve', position: textOf(position), ...scoring }, signal);
}

/**
 * Every legal move with the final difference in pieces that it leads to, best first: none once the game is over. Within
 * a release the answer depends on the arguments alone, and moves alike by symmetry score the same. A bad position or
 * option rejects with a RangeError.
 *
 * @example
 * const [best, ...others] = await scoreMoves(Position.start.play('f5'), { depth: 6 });
 */
export async function scoreMoves(position: Position | string, options: ScoreOptions = {}): Promise<ScoredMove[]> {
  validateSearchOptions(options, ['depth', 'signal']);
  return run({ method: 'scoreMoves', position: textOf(position), depth: options.depth }, options.signal);
}

/** The best move by the review's deeper search, and then `move` if that is another. As repeatable as `scoreMoves`. */
export const searchDeeply = (position: string, { move, signal }: DeepSearchOptions = {}): Promise<ScoredMove[]> =>
  run({ method: 'searchDeeply', position, move }, signal);

/** How play goes on from a position. It is as repeatable as `scoreMoves`. */
export const bestLine = (position: string, { signal, ...limits }: BestLineLimits): Promise<Square[]> =>
  run({ method: 'bestLine', position, ...limits }, signal);

/** What a review searches with. */
export const workerSearcher = { scoreMoves, searchDeeply, bestLine };
