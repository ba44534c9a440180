// The page's side of the worker.
import type { Job, KernelText, Outcome } from './job.js';
import { coachPolicy } from './policy.js';
import { PULSE_MS, WORKER_NAME, type Order, type Reply } from './worker.js';

/** The bundled text of worker.ts, which the build puts here. */
declare const COACH_WORKER_SOURCE: string;

/** Counted in pulses rather than by the clock, so that a device waking from sleep blames no worker. */
const PATIENCE_PULSES = 6;

/** The coach's own file, unless it came from another origin or a bundler has made it part of the host's code. */
export function ownFile(): string | undefined {
  const url = import.meta.url as string | undefined;
  return url?.startsWith(`${origin}/`) && /^[^?#]*\/reversi-coach\.js(?:$|[?#])/.test(url) ? url : undefined;
}

/** A worker with the kernel in it. It stops at its first fault, or once it has been silent for too long. */
export class Remote {
  readonly #worker: Worker;
  readonly #blobUrl?: string;
  /** For each open job, by its id, what ends it. */
  readonly #jobs = new Map<number, (outcome?: Outcome) => void>();
  #lastId = 0;
  #missedPulses = 0;
  #watchdog?: number;
  #isStopped = false;

  /** Starts from `file`, or without one from a blob. A refusal is a throw in one browser and an event in another. */
  constructor(kernel: KernelText, file?: string) {
    const policy = coachPolicy();
    const url =
      file ?? (this.#blobUrl = URL.createObjectURL(new Blob([COACH_WORKER_SOURCE], { type: 'text/javascript' })));
    this.#worker = new Worker(policy.createScriptURL(url), { name: WORKER_NAME, type: file ? 'module' : 'classic' });
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      this.#missedPulses = 0;
      if (data === 'failed') this.stop();
      else if (data !== 'alive') this.#jobs.get(data.id)?.(data.outcome);
    };
    this.#worker.onerror = (event): void => {
      // The failure is handled here, so it must not reach the page's own error reports.
      event.preventDefault();
      this.stop();
    };
    this.#send({ kernel });
  }

  /** Resolves to nothing if the worker has stopped or `signal` aborts. */
  run(job: Job, signal?: AbortSignal): Promise<Outcome | undefined> {
    if (this.#isStopped) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const id = ++this.#lastId;
      const end = (outcome?: Outcome): void => {
        signal?.removeEventListener('abort', cancel);
        this.#jobs.delete(id);
        if (!this.#jobs.size) clearInterval(this.#watchdog);
        resolve(outcome);
      };
      const cancel = (): void => {
        this.#send({ id });
        end();
      };
      if (!this.#jobs.size) this.#watch();
      this.#jobs.set(id, end);
      signal?.addEventListener('abort', cancel);
      this.#send({ id, job });
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#worker.terminate();
    if (this.#blobUrl) URL.revokeObjectURL(this.#blobUrl);
    for (const end of this.#jobs.values()) end();
  }

  #watch(): void {
    this.#watchdog = setInterval(() => {
      if (++this.#missedPulses > PATIENCE_PULSES) this.stop();
    }, PULSE_MS);
  }

  #send(order: Order): void {
    this.#worker.postMessage(order);
  }
}
