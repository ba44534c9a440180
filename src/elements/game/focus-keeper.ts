import type { LitElement, ReactiveController } from 'lit';

/** Opens and closes the dialog, and keeps focus from being lost when what had it goes. It never takes focus from the host. */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  #focused?: Element | null;
  #opener?: Element | null;
  #isOpen = false;
  #isParked = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Forgets what opened the dialog, so that closing it leads to the board. */
  moveOn(): void {
    this.#opener = null;
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    if (!root) return;
    const dialog = root.querySelector('dialog');
    const hasClosed = this.#isOpen && !dialog;
    if (dialog && !this.#isOpen) this.#opener = this.#focused;
    this.#isOpen = !!dialog;
    if (dialog) {
      if (!dialog.open) dialog.show();
    } else if (this.#focused && (!root.activeElement || (this.#isParked && root.activeElement.matches('.frame')))) {
      const home = root.querySelector('reversi-board, reversi-menu, .coach > *');
      const target = hasClosed && this.#opener?.isConnected ? this.#opener : home;
      this.#isParked = !target;
      // A screen that is still loading has nothing to take focus, so the frame holds it meanwhile.
      ((target ?? root.querySelector('.frame')) as HTMLElement).focus({ preventScroll: true });
    }
  }
}
