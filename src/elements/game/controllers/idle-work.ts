import type { ReactiveController, ReactiveElement } from 'lit';
import type { PluginController } from './plugin-controller.js';
import type { SessionController } from './session-controller.js';

/** Lets plugins work while no round is in play and the tab is visible. */
export class IdleWorkController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #plugins: PluginController;
  readonly #sessions: SessionController;
  /** What the work under way was started for. */
  #startedFor: unknown[] = [];
  #running?: AbortController;

  constructor(host: ReactiveElement, plugins: PluginController, sessions: SessionController) {
    this.#host = host;
    this.#plugins = plugins;
    this.#sessions = sessions;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.hostUpdated);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.hostUpdated);
    this.hostUpdated();
  }

  readonly hostUpdated = (): void => {
    const { session } = this.#sessions;
    if (!session) return;
    const { top, round, saveFile, rules } = session.stack;
    const plugins = this.#plugins.all;
    const isIdle = this.#host.isConnected && !document.hidden && !rules.practice && (!round || !!round.result);
    const screen = isIdle && top?.name;
    const now = [screen, saveFile.latest.history, plugins.length];
    if (now.every((value, index) => value === this.#startedFor[index])) return;
    this.#startedFor = now;
    this.#running?.abort();
    if (!screen) return;
    const { signal } = (this.#running = new AbortController());
    for (const plugin of plugins) {
      const work = plugin.onIdle?.({ save: saveFile.latest, screen, signal, write: (decide) => session.write(decide) });
      // Nobody asked for it, so a failure is not shown. The next call tries again.
      work?.catch(() => undefined);
    }
  };
}
