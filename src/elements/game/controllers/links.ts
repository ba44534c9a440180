import type { ReactiveController, ReactiveElement } from 'lit';
import { parseLink, type LinkedGame } from '../../../model/link.js';
import type { Screen, ScreenState } from '../../../model/screens.js';
import type { Settings } from '../settings.js';
import type { GameActions } from './actions.js';
import type { SessionController } from './session-controller.js';

const screenOf = ({ screen, id, ...game }: LinkedGame): ScreenState => ({
  name: screen as Screen,
  state: { game, id },
});

/** Opens links. With `link-href` it also follows the page's own address, which it otherwise never reads. */
export class LinkController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #settings: Settings;
  readonly #sessions: SessionController;
  readonly #actions: GameActions;
  #hasReadAddress = false;

  constructor(host: ReactiveElement, settings: Settings, sessions: SessionController, actions: GameActions) {
    this.#host = host;
    this.#settings = settings;
    this.#sessions = sessions;
    this.#actions = actions;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
  }

  hostUpdated(): void {
    if (this.#hasReadAddress || !this.#settings.linkHref || !this.#host.isConnected) return;
    this.#hasReadAddress = true;
    const link = parseLink(location.href);
    // So that the menu is not shown first.
    if (typeof link === 'object') this.#sessions.firstScreens = [{ name: 'menu' }, screenOf(link)];
    if (link) void this.open(location.href);
  }

  open(url: unknown): Promise<boolean> {
    const link = parseLink(String(url)) ?? 'altered';
    return typeof link === 'string' ? this.#actions.refuseLink(link) : this.#actions.showLinked(screenOf(link));
  }

  readonly #onHashChange = ({ newURL }: HashChangeEvent): void => {
    if (this.#settings.linkHref && parseLink(newURL)) void this.open(newURL);
  };
}
