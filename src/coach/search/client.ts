import { Queue } from '../../runtime/queue.js';
import { loadSearcher, runJob, type Job, type KernelText, type Outcome } from './job.js';
import { ownFile, Remote } from './remote.js';
import type { Searcher } from './searcher.js';

/** How long an unused kernel keeps its memory. */
const IDLE_MS = 60_000;
/** How long a page's main thread may search in one task. */
const PAGE_SLICE_MS = 4;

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
  /** The ways to start a worker that have not failed: a file's address, or undefined for a blob. */
  readonly #ways = this.#isOnPage ? [...new Set([ownFile(), undefined])] : [];
  #remote?: Remote;
  #hasAnswered = false;
  #local?: Promise<Searcher>;
  readonly #localQueue = new Queue();
  #openJobs = 0;
  #idleTimer?: number;

  constructor(kernel: KernelText) {
    this.#kernel = kernel;
  }

  async run<Asked extends Job>(job: Asked, signal?: AbortSignal): Promise<Outcome<Asked>> {
    signal?.throwIfAborted();
    this.#openJobs++;
    try {
      const outcome = (await this.#runInWorker(job, signal)) ?? (await this.#runHere(job, signal));
      return outcome as Outcome<Asked>;
    } finally {
      this.#openJobs--;
      this.release(IDLE_MS);
    }
  }

  /** Lets the worker and the kernel's memory go after `ms`, unless a search is then under way. */
  release(ms: number): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => {
      if (this.#openJobs) return;
      this.#remote?.stop();
      this.#remote = this.#local = undefined;
    }, ms);
    // Node would otherwise wait for the timer before it exits.
    (this.#idleTimer as { unref?: () => void }).unref?.();
  }

  async #runInWorker(job: Job, signal?: AbortSignal): Promise<Outcome | undefined> {
    while (this.#ways.length) {
      const remote = (this.#remote ??= this.#start());
      const outcome = await remote?.run(job, signal);
      signal?.throwIfAborted();
      if (outcome) {
        this.#hasAnswered = true;
        return outcome;
      }
      if (remote && remote === this.#remote) this.#giveUp();
    }
    return undefined;
  }

  #start(): Remote | undefined {
    this.#hasAnswered = false;
    try {
      return new Remote(this.#kernel, this.#ways[0]);
    } catch {
      this.#giveUp();
      return undefined;
    }
  }

  /** A way whose worker had answered is tried again. Any other is left for the next. */
  #giveUp(): void {
    this.#remote = undefined;
    if (!this.#hasAnswered) this.#ways.shift();
  }

  #runHere(job: Job, signal?: AbortSignal): Promise<Outcome> {
    const searcher = (this.#local ??= loadSearcher(this.#kernel, this.#isOnPage ? PAGE_SLICE_MS : undefined));
    const outcome = this.#localQueue.run(async () => {
      const ready = await searcher;
      // A run of short searches would otherwise be one long task.
      if (this.#isOnPage) await new Promise((resolve) => setTimeout(resolve));
      return runJob(ready, job, signal);
    });
    return signal ? unlessAborted(outcome, signal) : outcome;
  }
}
