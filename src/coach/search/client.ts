import { TaskQueue } from '../../runtime/queue.js';
import { unlessAborted } from '../../runtime/unless-aborted.js';
import { blobUrl, WorkerClient } from '../../runtime/worker-client.js';
import { loadSearcher, runSearchJob, type Base64Kernel, type SearchJob, type SearchJobResult } from './job.js';
import { MAX_WORKERS } from './limits.js';
import { WorkerPool } from './pool.js';
import type { Searcher } from './searcher.js';
import { coachTrustedTypesPolicy } from './trusted-types-policy.js';
import type { WorkerMessage, WorkerReply } from './worker.js';

/** The bundled text of worker.ts, which the build puts here. */
declare const COACH_WORKER_SOURCE: string;
/** The name of the same script in the coach's folder. Empty in the modules for bundlers, which copy no such file. */
declare const COACH_WORKER_FILE: string;

/** How long an unused kernel keeps its memory. */
const IDLE_MS = 60_000;
/** How long a page's main thread may search in one task. */
const PAGE_SLICE_MS = 4;

// Held apart from `new URL`, where a host's bundler would look for the file and fail the build.
const SCRIPT_URL = import.meta.url;

/** The worker's file, unless there is none or it is on another origin, from which no worker can start. */
const workerFile = (): string | undefined =>
  COACH_WORKER_FILE && SCRIPT_URL.startsWith(`${origin}/`) ? new URL(COACH_WORKER_FILE, SCRIPT_URL).href : undefined;

/** One worker for each core, but with more than two cores one is left for the page. */
const poolSize = (cores: number): number => Math.min(cores > 2 ? cores - 1 : cores || 1, MAX_WORKERS);

type CoachWorker = WorkerClient<{ job: SearchJob }, WorkerReply>;

/**
 * Runs searches in a pool of workers, each started when first needed: from the worker's file, else a blob. Where neither
 * will run, and outside a page, they run in the calling thread.
 */
export class CoachWorkerClient {
  readonly #kernel: Base64Kernel;
  readonly #isOnPage = typeof document !== 'undefined';
  readonly #pool: WorkerPool<CoachWorker>;
  #local?: Searcher;
  readonly #localQueue = new TaskQueue();
  #openJobs = 0;
  #idleTimer?: number;

  constructor(kernel: Base64Kernel) {
    this.#kernel = kernel;
    const files = this.#isOnPage ? [...new Set([workerFile(), undefined])] : [];
    const createWorker = (): CoachWorker =>
      new WorkerClient<{ job: SearchJob }, WorkerReply>({
        starters: files.map((file) => (signal) => this.#startWorker(file, signal)),
        runLocally: async ({ job }, signal) => ({ outcome: await this.#runLocally(job, signal) }),
        isValid: ({ outcome }) => !!outcome,
        canCancel: true,
      });
    const length = this.#isOnPage ? poolSize(navigator.hardwareConcurrency) : 1;
    this.#pool = new WorkerPool(Array.from({ length }, createWorker));
  }

  async run<Asked extends SearchJob>(
    job: Asked,
    signal = new AbortController().signal,
  ): Promise<SearchJobResult<Asked>> {
    const task = (worker: CoachWorker): Promise<WorkerReply> => worker.run({ job }, signal);
    // These two gain from what earlier searches left in the table. The others give the same result in any worker.
    const usesLastingTable = job.method === 'analyse' || job.method === 'solve';
    this.#openJobs++;
    try {
      const { outcome } = await (usesLastingTable ? this.#pool.runOnFirst(task) : this.#pool.runOnIdle(task, signal));
      return outcome as SearchJobResult<Asked>;
    } finally {
      this.#openJobs--;
      this.release(IDLE_MS);
    }
  }

  /** Frees the workers and the kernels' memory after `ms`, unless a search is then running. */
  release(ms: number): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      if (this.#openJobs) return;
      for (const worker of this.#pool.clients) worker.stop();
      this.#local = undefined;
    }, ms);
    // Node would otherwise wait for the timer before it exits.
    (this.#idleTimer as { unref?: () => void }).unref?.();
  }

  /** Starts from `file`, or without one from a blob. */
  #startWorker(file: string | undefined, signal: AbortSignal): Worker {
    const url = coachTrustedTypesPolicy().createScriptURL(file ?? blobUrl(COACH_WORKER_SOURCE, signal));
    const worker = new Worker(url, { name: 'reversi-coach' });
    worker.postMessage({ kernel: this.#kernel } satisfies WorkerMessage);
    return worker;
  }

  #runLocally(job: SearchJob, signal: AbortSignal): Promise<SearchJobResult> {
    const result = this.#localQueue.run(async () => {
      signal.throwIfAborted();
      const searcher = (this.#local ??= await loadSearcher(this.#kernel, this.#isOnPage ? PAGE_SLICE_MS : undefined));
      // A run of short searches would otherwise be one long task.
      if (this.#isOnPage) await new Promise((resolve) => setTimeout(resolve));
      return runSearchJob(searcher, job, signal);
    });
    return unlessAborted(result, signal);
  }
}
