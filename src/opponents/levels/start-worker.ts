import { trustedPolicy } from '../../runtime/trusted-types.js';

/** The bundled text of worker.ts, which the build puts here. */
declare const WORKER_SOURCE: string;

// Held apart from `new URL`, where a host's bundler would look for the file and fail the build.
const SCRIPT_URL = import.meta.url;

/** Remembered, since the page reports each refusal. */
let isPolicyRefused = false;

function trusted(url: string): string {
  try {
    if (!isPolicyRefused) return trustedPolicy('reversi-elements').createScriptURL(url);
  } catch {
    isPolicyRefused = true;
  }
  // A plain string may still do.
  return url;
}

/** How many ways `startWorker` has. No one of them works on every page. */
export const WAYS = 2;

/**
 * Starts a worker, which lives until `signal` aborts. Way 0 is the host's copy or else a blob, and way 1 is the file
 * beside the script. A refusal is a throw in one browser and an `error` event in another.
 */
export function startWorker(way: number, hostUrl: string | undefined, signal: AbortSignal): Worker {
  const blobUrl = (): string => {
    const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    signal.addEventListener('abort', () => {
      URL.revokeObjectURL(url);
    });
    return url;
  };
  const worker = new Worker(trusted(way ? new URL('reversi-worker.js', SCRIPT_URL).href : hostUrl || blobUrl()));
  signal.addEventListener('abort', () => {
    worker.terminate();
  });
  return worker;
}
