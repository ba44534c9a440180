import type { ReactiveController, ReactiveElement } from 'lit';
import { hasOnlyOneMove, isHelpOffered } from '../../../model/helps.js';
import type { Round } from '../../../model/round.js';
import type { HintNote, PluginContext } from '../../../plugins/plugin.js';
import type { PluginController } from './plugin-controller.js';
import type { SessionController } from './session-controller.js';

/** A plugin's few words beside a hint. They are loaded as a round opens, so that they are spoken with the hint. */
export class HintNoteController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #plugins: PluginController;
  readonly #sessions: SessionController;
  #note?: HintNote;
  /** A failed load is tried again in the next round. */
  #loadedIn?: string;

  constructor(host: ReactiveElement, plugins: PluginController, sessions: SessionController) {
    this.#host = host;
    this.#plugins = plugins;
    this.#sessions = sessions;
    host.addController(this);
  }

  noteFor(round: Round | null, translate: PluginContext['translate']): string | undefined {
    return round?.hint && !hasOnlyOneMove(round)
      ? this.#note?.(String(round.position), round.hint, translate)
      : undefined;
  }

  hostUpdated(): void {
    const round = this.#sessions.session?.stack.activeRound;
    const plugin = this.#plugins.all.find((each) => each.loadHintNote);
    if (!plugin) this.#note = undefined;
    if (!plugin || this.#note || !round || !isHelpOffered('hint', round) || round.id === this.#loadedIn) return;
    this.#loadedIn = round.id;
    plugin.loadHintNote?.().then(
      (note) => {
        this.#note = note;
        this.#host.requestUpdate();
      },
      () => undefined,
    );
  }
}
