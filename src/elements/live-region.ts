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

const div = (properties: Partial<HTMLElement>): HTMLElement => Object.assign(document.createElement('div'), properties);

/** Speaks through a screen reader. Render `element` once, beside `spokenStyles`, and leave it there. */
export class LiveRegion {
  readonly element: HTMLElement = div({ className: 'spoken', ariaLive: 'polite' });
  #spokeAt = 0;

  /** Each message is a new node, so that one which follows at once cannot overwrite it unheard. */
  say(text: string): void {
    const { element } = this;
    // Some screen readers skip a message that equals the one before it.
    const textContent = element.lastChild?.textContent === text ? `${text}\u00a0` : text;
    // Old messages would be found by whoever reads down the page.
    if (Date.now() - this.#spokeAt > HEARD_MS) element.textContent = '';
    this.#spokeAt = Date.now();
    element.append(div({ textContent }));
  }
}
