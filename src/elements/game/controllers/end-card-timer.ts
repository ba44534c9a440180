import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { GameEvent } from '../../../match/game-events.js';
import { flipAnimationMs } from '../../board/motion.js';

const AFTER_LAST_FLIP_MS = 400;
const RISE_MS = 240;

export type EndCardStage = 'waiting' | 'rising' | 'ready';

/** Holds the end card back until the last flip, and its buttons until it has risen, so no stray tap presses one. */
export class EndCardTimer implements ReactiveController {
  stage: EndCardStage = 'ready';

  readonly #host: ReactiveControllerHost;
  #timer?: number;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#set('ready');
  }

  onEvent(event: GameEvent): void {
    if (event.type === 'start' || event.type === 'undo' || event.type === 'screen') this.#set('ready');
    if (event.type !== 'move' || event.step.after.turn) return;
    this.#set('waiting');
    this.#timer = setTimeout(
      () => {
        this.#set('rising');
        this.#timer = setTimeout(() => this.#set('ready'), RISE_MS);
      },
      flipAnimationMs(event.step.square, event.step.flipped) + AFTER_LAST_FLIP_MS,
    );
  }

  #set(stage: EndCardStage): void {
    clearTimeout(this.#timer);
    this.stage = stage;
    this.#host.requestUpdate();
  }
}
