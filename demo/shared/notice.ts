import { clearestSpot } from './clearest-spot.js';

/** Each of these may put a control where the notice is. */
const DISMISSED_BY = ['pointerdown', 'keydown', 'wheel', 'resize'];

/** A short message, placed where it covers no control. It goes at the visitor's next tap or key. */
export class Notice {
  readonly #element = Object.assign(document.createElement('p'), { className: 'site-notice' });

  constructor(role: 'status' | 'alert') {
    // A live region is heard only if it was on the page before its words.
    this.#element.role = role;
    document.body.append(this.#element);
    for (const type of DISMISSED_BY) addEventListener(type, () => this.hide(), { capture: true, passive: true });
  }

  show(message: string): void {
    this.#element.textContent = message;
    const { x, y, coversControl } = clearestSpot(this.#element);
    // A status message that would cover a control is only spoken.
    this.#element.style.opacity = coversControl && this.#element.role === 'status' ? '0' : '';
    this.#element.style.translate = `${x}px ${y}px`;
  }

  hide(): void {
    this.#element.textContent = '';
  }
}
