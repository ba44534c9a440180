import type { LitElement, ReactiveController } from 'lit';
import type { GameEvent } from '../../../match/game-events.js';

const ANCHOR_MS = 150;

/** What has focus inside an element, however many shadow roots down. */
function focusedIn(element: Element): Element | undefined {
  const inner = element.shadowRoot?.activeElement;
  return inner ? (focusedIn(inner) ?? inner) : undefined;
}

/**
 * Opens the dialog, and keeps focus from being lost when what had it goes. It never takes focus from the host.
 *
 * Focus first rests a moment on an empty anchor. If it moved on in the same instant as its element went, Orca would
 * say nothing of the new place, and would keep the board's keys for itself.
 */
export class FocusController implements ReactiveController {
  readonly #host: LitElement;
  #focused?: Element | null;
  #opener?: Element | null;
  #isLeaving = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Whether focus is on its way to a new screen or a dialog. */
  get isMoving(): boolean {
    return this.#isOnAnchor;
  }

  /** Forgets what opened the dialog, so that closing it leads to the board. */
  forgetOpener(): void {
    this.#opener = null;
  }

  /** Leaves the anchor at once for a key, and hands that key to the board, so that a quick typist loses none. */
  forwardKey(event: KeyboardEvent): void {
    if (!this.#isOnAnchor) return;
    this.#leaveAnchor();
    const cell = focusedIn(this.#host)?.closest('td');
    // Not composed, so that the host hears the key only once.
    const { key, code, shiftKey, ctrlKey, altKey, metaKey, repeat, bubbles, cancelable } = event;
    const copy = new KeyboardEvent('keydown', {
      key,
      code,
      shiftKey,
      ctrlKey,
      altKey,
      metaKey,
      repeat,
      bubbles,
      cancelable,
    });
    if (cell?.dispatchEvent(copy) === false) event.preventDefault();
  }

  /** Each screen begins at its top, however far the last was scrolled. */
  onEvent(event: GameEvent): void {
    if (event.type === 'screen') this.#find('.scroller')?.scrollTo(0, 0);
  }

  hostUpdate(): void {
    this.#focused = focusedIn(this.#host);
  }

  hostUpdated(): void {
    const dialog = this.#find('dialog:not([open])') as HTMLDialogElement | undefined;
    if (dialog) {
      this.#opener = this.#focused;
      dialog.show();
    }
    if (dialog || (this.#focused && !this.#host.shadowRoot?.activeElement)) this.#focusAnchor();
    // A screen that is still loading has nothing to take focus, so each update tries again.
    if (!this.#isOnAnchor || this.#isLeaving) return;
    this.#isLeaving = true;
    // The browser tells a screen reader of the anchor only once it has drawn a frame.
    const view = this.#host.ownerDocument.defaultView ?? window;
    view.requestAnimationFrame(() =>
      view.requestAnimationFrame(() => setTimeout(() => this.#leaveAnchor(), ANCHOR_MS)),
    );
  }

  get #isOnAnchor(): boolean {
    return !!this.#host.shadowRoot?.activeElement?.matches('.anchor');
  }

  #focusAnchor(): void {
    this.#find('.anchor')?.focus({ preventScroll: true });
  }

  #leaveAnchor(): void {
    this.#isLeaving = false;
    let target = this.#find('dialog button');
    if (!target) {
      const opener = this.#opener as HTMLElement | null;
      target = opener?.isConnected ? opener : this.#find('reversi-board, reversi-menu, .plugin > *, .loading button');
      this.forgetOpener();
    }
    // Only someone at the keyboard needs the new place brought into view.
    if (this.#isOnAnchor) target?.focus({ preventScroll: !this.#find('.anchor:focus-visible') });
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector(selector);
  }
}
