import type { Messages } from '../../i18n/messages.js';
import type { GameApi, PluginContext, PluginPage } from '../../plugins/plugin.js';
import { ReparentableElement } from './reparentable-element.js';

/** The base of a plugin's screens. They are private, and live inside the game, whose palette and live region they use. */
export abstract class PluginScreen extends ReparentableElement implements PluginPage {
  static override properties = {
    messages: { attribute: false },
    context: { attribute: false },
    state: { attribute: false },
  };

  declare messages?: Messages;
  declare context: PluginContext;
  declare state?: unknown;

  constructor(readonly game: GameApi) {
    super();
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.focusTarget()?.focus(options);
  }

  protected focusTarget(): HTMLElement | null {
    return this.find('h3');
  }

  protected find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }
}
