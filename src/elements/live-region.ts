import { css } from 'lit';

/** Hides `.spoken` elements, the live region among them, from sight but not from screen readers. */
export const spokenStyles = css`
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** Long enough for a screen reader to have taken a message. */
const HEARD_MS = 1000;

/** Speaks through a screen reader. Render `element` once, beside `spokenStyles`, and leave it there. */
export class LiveRegion {
  readonly element: HTMLElement = document.createElement('div');
  #spokeAt = 0;

  constructor() {
    this.element.className = 'spoken';
    this.element.setAttribute('aria-live', 'polite');
  }

  /** Each message is a new node, so that one which follows at once cannot overwrite it unheard. */
  say(text: string): void {
    const { element } = this;
    const message = document.createElement('div');
    // Some screen readers skip a message that equals the one before it.
    message.textContent = element.lastChild?.textContent === text ? `${text}\u00a0` : text;
    // Old messages would be found by whoever reads down the page.
    if (Date.now() - this.#spokeAt > HEARD_MS) element.textContent = '';
    this.#spokeAt = Date.now();
    element.append(message);
  }
}
