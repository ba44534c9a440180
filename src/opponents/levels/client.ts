import { chooseLevelMove } from '../../engine/decide.js';
import type { Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { runInTimeSlices } from '../../runtime/slices.js';
import { trustedPolicy } from '../../runtime/trusted-types.js';
import { blobUrl, WorkerClient } from '../../runtime/worker-client.js';
import type { SearchRequest } from './move-search.js';

/** The bundled text of worker.ts, which the build puts here. */
declare const WORKER_SOURCE: string;

// Kept apart from `new URL`, where a host's bundler would look for the file and fail the build.
const SCRIPT_URL = import.meta.url;

/** Remembered, since the page reports each refusal. */
let isPolicyRefused = false;

function trusted(url: string): string {
  try {
    if (!isPolicyRefused) return trustedPolicy('reversi-elements').createScriptURL(url);
  } catch {
    isPolicyRefused = true;
  }
  // The page may still accept a plain string.
  return url;
}

export type LevelsWorkerClient = WorkerClient<SearchRequest, { move: Square }>;

/**
 * Searches in the host's copy of the worker or else a blob, failing that in the file beside the script, and failing
 * that in slices on the main thread.
 */
export const createLevelsClient = (hostUrl?: string): LevelsWorkerClient =>
  new WorkerClient({
    starters: [
      (signal) => new Worker(trusted(hostUrl || blobUrl(WORKER_SOURCE, signal))),
      () => new Worker(trusted(new URL('reversi-worker.js', SCRIPT_URL).href)),
    ],
    runLocally: async ({ position, level, seed }, signal) => ({
      move: await runInTimeSlices(chooseLevelMove(position, level, seed), () => signal.throwIfAborted()),
    }),
    isValid: ({ move }, { position }) => Position.parse(position).legalMoves().includes(move),
  });
