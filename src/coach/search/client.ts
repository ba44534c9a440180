import { Queue } from '../../runtime/queue.js';
import { blobUrl, WorkerClient } from '../../runtime/worker-client.js';
import { loadSearcher, runJob, type Job, type JobResult, type KernelText } from './job.js';
import { coachPolicy } from './policy.js';
import type { Searcher } from './searcher.js';
import { WORKER_NAME, type WorkerMessage, type WorkerReply } from './worker.js';

/** The bundled text of worker.ts, which the build puts here. */
declare const COACH_WORKER_SOURCE: string;

/** How long an unused kernel keeps its memory. */
const IDLE_MS = 60_000;
/** How long a page's main thread may search in one task. */
const PAGE_SLICE_MS = 4;

/** The coach's own file, unless it came from another origin or a bundler has made it part of the host's code. */
function ownFile(): string | undefined {
  const url = import.meta.url as string | undefined;
  return url?.startsWith(`${origin}/`) && /^[^?#]*\/reversi-coach\.js(?:$|[?#])/.test(url) ? url : undefined;
}

/** Rejects as soon as `signal` aborts, even while the work still waits for its turn. */
function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/**
 * Runs searches in a worker, started at the first one: the coach's own file, else a blob. Where neither will run, and
 * outside a page, they run in the calling thread.
 */
export class CoachClient {
  readonly #kernel: KernelText;
  readonly #isOnPage = typeof document !== 'undefined';
  readonly #worker: WorkerClient<{ job: Job }, WorkerReply>;
  #local?: Searcher;
  readonly #localQueue = new Queue();
  #openJobs = 0;
  #idleTimer?: number;

  constructor(kernel: KernelText) {
    this.#kernel = kernel;
    const files = this.#isOnPage ? [...new Set([ownFile(), undefined])] : [];
    this.#worker = new WorkerClient<{ job: Job }, WorkerReply>({
      starters: files.map((file) => (signal) => this.#startWorker(file, signal)),
      runLocally: async ({ job }, signal) => ({ outcome: await this.#runLocally(job, signal) }),
      isValid: ({ outcome }) => !!outcome,
      canCancel: true,
    });
  }

  async run<Asked extends Job>(job: Asked, signal = new AbortController().signal): Promise<JobResult<Asked>> {
    this.#openJobs++;
    try {
      return (await this.#worker.run({ job }, signal)).outcome as JobResult<Asked>;
    } finally {
      this.#openJobs--;
      this.release(IDLE_MS);
    }
  }

  /** Frees the worker and the kernel's memory after `ms`, unless a search is then running. */
  release(ms: number): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      if (this.#openJobs) return;
      this.#worker.stop();
      this.#local = undefined;
    }, ms);
    // Node would otherwise wait for the timer before it exits.
    (this.#idleTimer as { unref?: () => void }).unref?.();
  }

  /** Starts from `file`, or without one from a blob. */
  #startWorker(file: string | undefined, signal: AbortSignal): Worker {
    const url = coachPolicy().createScriptURL(file ?? blobUrl(COACH_WORKER_SOURCE, signal));
    const worker = new Worker(url, { name: WORKER_NAME, type: file ? 'module' : 'classic' });
    worker.postMessage({ kernel: this.#kernel } satisfies WorkerMessage);
    return worker;
  }

  #runLocally(job: Job, signal: AbortSignal): Promise<JobResult> {
    const result = this.#localQueue.run(async () => {
      signal.throwIfAborted();
      const searcher = (this.#local ??= await loadSearcher(this.#kernel, this.#isOnPage ? PAGE_SLICE_MS : undefined));
      // A run of short searches would otherwise be one long task.
      if (this.#isOnPage) await new Promise((resolve) => setTimeout(resolve));
      return runJob(searcher, job, signal);
    });
    return unlessAborted(result, signal);
  }
}
