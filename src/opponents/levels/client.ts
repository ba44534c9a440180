import { decide } from '../../engine/decide.js';
import type { Square } from '../../engine/notation.js';
import { Position } from '../../engine/position.js';
import { inSlices } from '../../runtime/slices.js';
import type { WorkerReply, WorkerRequest } from './messages.js';
import { startWorker, WAYS } from './start-worker.js';
import type { Question, Thinker } from './thinker.js';

/**
 * How long a worker may take to answer, its loading included. Counted in pulses rather than by the clock, so that a
 * page which is itself held up blames no worker.
 */
const PATIENCE_PULSES = 3;
const PULSE_MS = 1000;

/** One try at running a worker. */
interface Attempt {
  life: AbortController;
  worker?: Worker;
  answered?: boolean;
}

/** Chooses moves in a worker, started at the first question, and on the main thread where no worker will run. */
export class AiClient implements Thinker {
  readonly #hostUrl?: string;
  /** For each wait in progress, by its id, what ends it. */
  readonly #waits = new Map<number, (answer?: unknown) => void>();
  #lastId = 0;
  #answersHeard = 0;
  readonly #life = new AbortController();
  #way = 0;
  #attempt?: Attempt;

  /** @param hostUrl The address of the host's own copy of the worker, if it has one. */
  constructor(hostUrl?: string) {
    this.#hostUrl = hostUrl;
  }

  async think(question: Question, signal: AbortSignal): Promise<Square> {
    const signals = [signal, this.#life.signal];
    const legal = Position.parse(question.position).legalMoves();
    throwIfAborted(signals);

    while (this.#way < WAYS) {
      const attempt = (this.#attempt ??= { life: new AbortController() });
      const id = ++this.#lastId;
      const isSent = this.#send(attempt, { ...question, id });
      const move = (isSent && (await this.#wait(id, signals))) as Square;
      throwIfAborted(signals);
      if (legal.includes(move)) {
        attempt.answered = true;
        return move;
      }
      this.#giveUp(attempt);
    }

    return inSlices(decide(question.position, question.level, question.seed), () => throwIfAborted(signals));
  }

  /** Stops the worker for good, and aborts any open question. */
  dispose(): void {
    this.#life.abort();
    this.#restartAt(0);
  }

  /** Stops the worker, and wakes the questions that wait for it so that they ask the next one. */
  #restartAt(way: number): void {
    this.#attempt?.life.abort();
    this.#attempt = undefined;
    this.#way = way;
    for (const wake of this.#waits.values()) wake();
  }

  /** A way that has worked is tried again. One that never has is left for the next. */
  #giveUp(attempt: Attempt): void {
    if (attempt === this.#attempt) this.#restartAt(attempt.answered ? this.#way : this.#way + 1);
  }

  /** Sends a request, starting the worker if need be, and says whether the browser allowed it. */
  #send(attempt: Attempt, request: WorkerRequest): boolean {
    try {
      if (!attempt.worker) {
        attempt.worker = startWorker(this.#way, this.#hostUrl, attempt.life.signal);
        attempt.worker.onmessage = ({ data }: MessageEvent<WorkerReply | null>): void => {
          const wake = data && this.#waits.get(data.id);
          if (!wake) return;
          this.#answersHeard++;
          wake(data.move);
        };
        attempt.worker.onerror = (event): void => {
          // The failure is handled here, so it must not reach the page's own error reports.
          event.preventDefault();
          this.#giveUp(attempt);
        };
      }
      attempt.worker.postMessage(request);
      return true;
    } catch {
      return false;
    }
  }

  /** Resolves to the worker's answer for `id`, or to nothing once patience runs out or a signal aborts. */
  #wait(id: number, signals: AbortSignal[]): Promise<unknown> {
    let pulses = PATIENCE_PULSES;
    let answersHeard = this.#answersHeard;
    return new Promise((resolve) => {
      const wake = (answer?: unknown): void => {
        clearTimeout(timer);
        this.#waits.delete(id);
        for (const signal of signals) signal.removeEventListener('abort', wake);
        resolve(answer);
      };
      const pulse = (): void => {
        // A worker that is answering other games' questions is busy, and not broken.
        if (answersHeard !== this.#answersHeard) pulses = PATIENCE_PULSES;
        answersHeard = this.#answersHeard;
        if (pulses--) timer = setTimeout(pulse, PULSE_MS);
        else wake();
      };
      let timer = setTimeout(pulse, 0);
      this.#waits.set(id, wake);
      for (const signal of signals) signal.addEventListener('abort', wake);
    });
  }
}

function throwIfAborted(signals: AbortSignal[]): void {
  for (const signal of signals) signal.throwIfAborted();
}
