// Decides when to sync, and reports how it went.
import type { ReversiGame } from '../elements/game/reversi-game.js';
import { syncOnce } from './exchange.js';
import { ServerCopy } from './server-copy.js';

export interface SyncStatus {
  /** `syncing` from a change until the server has it. `failed` lasts until a retry succeeds. */
  state: 'syncing' | 'synced' | 'failed';
  storageKey: string;
  /** Why it failed. */
  error?: Error;
}

export interface SyncOptions {
  /** The address of the server's copy. Without a `storage-key`, the key is `''`. */
  url: (storageKey: string) => string | URL;
  /** In place of the browser's `fetch`, to add a header or credentials. */
  fetch?: (url: string | URL, init: RequestInit) => Promise<Response>;
  /** Called when the state changes, and at each failure. Without it, failures go to the console. */
  onStatus?: (status: SyncStatus) => void;
}

/** In milliseconds. The last two double with each failure in a row, up to `longest`. */
const TIMES = { afterPlay: 1000, longest: 300_000, retry: 2000, timeout: 20_000 };

function warnOfFailure({ error }: SyncStatus): void {
  if (error) console.warn('The Reversi save is not synced.', error);
}

/** Syncs one storage key, one exchange at a time, until it is stopped. */
class Scheduler {
  readonly storageKey: string;
  readonly #game: ReversiGame;
  readonly #options: SyncOptions;
  readonly #times: typeof TIMES;
  readonly #stopped = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;
  #isRunning = false;
  /** Counts play, to notice any during an exchange. */
  #changes = 0;
  #failures = 0;
  #state?: SyncStatus['state'];

  constructor(game: ReversiGame, options: SyncOptions, times: typeof TIMES) {
    this.storageKey = game.storageKey ?? '';
    this.#game = game;
    this.#options = options;
    this.#times = times;
  }

  get isCurrent(): boolean {
    return !this.#stopped.signal.aborted && this.storageKey === (this.#game.storageKey ?? '');
  }

  /** Syncs soon. Play does not shorten the wait after a failure. */
  onPlay(): void {
    this.#changes++;
    if (!this.#failures) this.#report('syncing');
    if (!this.#isRunning) this.#runAfter(this.#times.afterPlay);
  }

  /** Sends what is waiting, since a hidden page may be closed without notice. */
  flush(): void {
    if (this.#timer) void this.run();
  }

  async run(): Promise<void> {
    if (this.#isRunning) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isRunning = true;
    const changes = this.#changes;
    if (!this.#failures) this.#report('syncing');
    try {
      await this.#exchange();
      this.#failures = 0;
      const isBehind = changes !== this.#changes;
      this.#report(isBehind ? 'syncing' : 'synced');
      if (isBehind) this.#runAfter(this.#times.afterPlay);
    } catch (error) {
      // Spread out, so that a server that comes back is not met by every player at once.
      this.#runAfter(this.#backOff(this.#times.retry) * (1 - Math.random() / 2));
      this.#failures++;
      if (this.isCurrent) this.#report('failed', error as Error);
    } finally {
      this.#isRunning = false;
    }
  }

  stop(): void {
    this.#stopped.abort();
    clearTimeout(this.#timer);
  }

  #exchange(): Promise<void> {
    const checkCurrent = (): void => {
      if (!this.isCurrent) throw new Error('The storage key has changed.');
    };
    checkCurrent();
    const { url, fetch = globalThis.fetch } = this.#options;
    const copy = new ServerCopy(url(this.storageKey), fetch, this.#backOff(this.#times.timeout), this.#stopped.signal);
    return syncOnce(this.#game, copy, checkCurrent);
  }

  #backOff(ms: number): number {
    return Math.min(ms * 2 ** this.#failures, this.#times.longest);
  }

  #runAfter(ms: number): void {
    if (!this.#stopped.signal.aborted) this.#timer ??= setTimeout(() => void this.run(), ms);
  }

  #report(state: SyncStatus['state'], error?: Error): void {
    if (state === this.#state && !error) return;
    this.#state = state;
    const { onStatus = warnOfFailure } = this.#options;
    // In a microtask, so that an error in the host's callback is not taken for a failed sync.
    queueMicrotask(() => {
      if (this.isCurrent) onStatus({ state, storageKey: this.storageKey, ...(error && { error }) });
    });
  }
}

export function startSync(game: ReversiGame, options: SyncOptions, times = TIMES): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  const page = game.ownerDocument.defaultView ?? window;
  const { document } = page;
  let scheduler: Scheduler | undefined;

  // No event tells of a new storage key, but Lit tells a controller of every update.
  const keyWatcher = {
    hostUpdated(): void {
      if (scheduler?.isCurrent) return;
      scheduler?.stop();
      scheduler = new Scheduler(game, options, times);
      void scheduler.run();
    },
  };
  const syncNow = (): void => void scheduler?.run();

  game.addEventListener('reversi-save', () => scheduler?.onPlay(), { signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? scheduler?.flush() : syncNow()), { signal });
  for (const type of ['focus', 'online']) page.addEventListener(type, syncNow, { signal });

  void page.customElements.whenDefined(game.localName).then(() => {
    if (signal.aborted) return;
    game.addController(keyWatcher);
    signal.addEventListener('abort', () => game.removeController(keyWatcher));
    keyWatcher.hostUpdated();
  });

  return () => {
    stopped.abort();
    scheduler?.stop();
  };
}
