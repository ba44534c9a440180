import type { ReactiveController, ReactiveElement } from 'lit';
import type { ReversiBoard } from '../board/reversi-board.js';

/** Draws an element again whenever a board has been drawn. */
export class BoardStateObserver implements ReactiveController {
  readonly #find: () => ReversiBoard | null | undefined;
  readonly #watcher: ReactiveController;
  #board?: ReversiBoard | null;

  constructor(host: ReactiveElement, find: () => ReversiBoard | null | undefined) {
    this.#find = find;
    this.#watcher = { hostUpdated: () => host.requestUpdate() };
    host.addController(this);
  }

  hostUpdate(): void {
    this.#board?.removeController(this.#watcher);
    this.#board = this.#find();
    this.#board?.addController(this.#watcher);
  }

  hostDisconnected(): void {
    this.#board?.removeController(this.#watcher);
  }
}
