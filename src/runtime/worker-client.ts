/** Starts a worker that lives until `signal` aborts. A refusal is a throw in one browser and an event in another. */
export type StartWorker = (signal: AbortSignal) => Worker;

export interface WorkerClientOptions<Request, Reply> {
  /** The ways to start a worker, best first. No single one works under every Content Security Policy. */
  starters: StartWorker[];
  /** Answers a request on the calling thread, once every way has failed. */
  runLocally(request: Request, signal: AbortSignal): Promise<Reply>;
  /** A worker whose reply fails this check is replaced. */
  isValid(reply: Reply, request: Request): boolean;
  /** Whether the worker understands a message with only an `id` as cancelling that request. */
  canCancel?: boolean;
}

/** A worker with open requests is replaced after this many silent ticks. A page that is held up counts only one. */
const MAX_SILENT_TICKS = 4;
const TICK_MS = 1000;

/** For a `StartWorker`: the address of a script's text, valid until `signal` aborts. */
export function blobUrl(script: string, signal: AbortSignal): string {
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  signal.addEventListener('abort', () => URL.revokeObjectURL(url));
  return url;
}

/** One worker. It is stopped at its first error, or once it has been silent for too long. */
class Connection<Reply> {
  hasAnswered = false;

  readonly #life = new AbortController();
  /** For each open request, by its id, the function that settles it. */
  readonly #open = new Map<number, (reply?: Reply) => void>();
  #worker?: Worker;
  #lastId = 0;
  #silentTicks = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(start: StartWorker) {
    try {
      this.#worker = start(this.#life.signal);
    } catch {
      this.stop();
      return;
    }
    this.#worker.onmessage = ({ data }: MessageEvent<(Reply & { id: number }) | null>): void => {
      this.#silentTicks = 0;
      if (data) this.#open.get(data.id)?.(data);
    };
    this.#worker.onerror = (event): void => {
      // The failure is handled here, so it must not reach the page's own error reports.
      event.preventDefault();
      this.stop();
    };
  }

  /** Resolves to undefined if the worker stops or `signal` aborts. */
  send(request: object, signal: AbortSignal, canCancel?: boolean): Promise<Reply | undefined> {
    const worker = this.#worker;
    if (!worker) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const id = ++this.#lastId;
      const settle = (reply?: Reply): void => {
        signal.removeEventListener('abort', cancel);
        this.#open.delete(id);
        if (!this.#open.size) clearTimeout(this.#timer);
        resolve(reply);
      };
      const cancel = (): void => {
        if (canCancel) worker.postMessage({ id });
        settle();
      };
      if (!this.#open.size) {
        this.#silentTicks = 0;
        this.#tick();
      }
      this.#open.set(id, settle);
      signal.addEventListener('abort', cancel);
      worker.postMessage({ ...request, id });
    });
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#life.abort();
    for (const settle of this.#open.values()) settle();
  }

  #tick(): void {
    if (this.#silentTicks++ < MAX_SILENT_TICKS) this.#timer = setTimeout(() => this.#tick(), TICK_MS);
    else this.stop();
  }
}

/**
 * Sends requests to a worker, which starts at the first one. Each goes out with an `id` that its reply must repeat.
 * A worker that fails is replaced, and its open requests are sent again.
 */
export class WorkerClient<Request extends object, Reply> {
  readonly #options: WorkerClientOptions<Request, Reply>;
  /** The index of the starter in use. */
  #starter = 0;
  #connection?: Connection<Reply>;
  /** Aborted and replaced by `stop`. */
  #life = new AbortController();

  constructor(options: WorkerClientOptions<Request, Reply>) {
    this.#options = options;
  }

  /** Rejects with the reason of `signal` once that aborts, or with the error of `runLocally`. */
  async run(request: Request, signal: AbortSignal): Promise<Reply> {
    const options = this.#options;
    const life = this.#life.signal;
    signal.throwIfAborted();
    while (this.#starter < options.starters.length) {
      const connection = (this.#connection ??= new Connection<Reply>(options.starters[this.#starter]));
      const reply = await connection.send(request, signal, options.canCancel);
      signal.throwIfAborted();
      life.throwIfAborted();
      if (reply && options.isValid(reply, request)) {
        connection.hasAnswered = true;
        return reply;
      }
      if (connection !== this.#connection) continue;
      this.#disconnect();
      // A starter whose worker has answered before gets another try.
      if (!connection.hasAnswered) this.#starter++;
    }
    try {
      return await options.runLocally(request, signal);
    } catch (error) {
      // The cause was not the workers (memory was refused, say), so the next request tries them again.
      if (!signal.aborted) this.#starter = 0;
      throw error;
    }
  }

  /** Stops the worker and aborts its open requests. A later request starts another. */
  stop(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.#disconnect();
  }

  #disconnect(): void {
    this.#connection?.stop();
    this.#connection = undefined;
  }
}
