import type { ReactiveController, ReactiveElement } from 'lit';

/** Renders an element again when what an author wrote inside it changes, and when the page has been parsed. */
export class ChildWatcher implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #update = (): void => this.#host.requestUpdate();
  readonly #observer = new MutationObserver(this.#update);

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** False while the page is still arriving, when the element may have only some of its children. */
  get isComplete(): boolean {
    return this.#host.ownerDocument.readyState !== 'loading';
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { subtree: true, childList: true, characterData: true });
    this.#host.ownerDocument.addEventListener('readystatechange', this.#update);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#host.ownerDocument.removeEventListener('readystatechange', this.#update);
  }
}
