import { nextTask } from '../../runtime/slices.js';
import { MovableElement } from './movable-element.js';

/**
 * An element that draws what a tap causes in the task after the tap's own. Chromium handles a tap in the task that also
 * lays out and paints, which is long enough already.
 */
export class TappedElement extends MovableElement {
  #endOfTap?: Promise<void>;

  constructor() {
    super();
    const onClick = ({ detail }: MouseEvent): void => {
      // A key's click has no count. It is drawn at once, since the next key may follow at once.
      if (detail) this.#endOfTap = nextTask().then(() => (this.#endOfTap = undefined));
    };
    this.addEventListener('click', onClick, { capture: true });
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.#endOfTap) await this.#endOfTap;
    this.performUpdate();
  }
}
