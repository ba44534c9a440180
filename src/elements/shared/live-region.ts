import { css } from 'lit';

/** Hides `.spoken` elements, the live region among them, from sight but not from screen readers. */
export const screenReaderOnlyStyles = css`
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** A busy screen reader fetches a message late, yet old ones are found by whoever reads down the page. */
const MESSAGES_KEPT = 3;

const div = (properties: Partial<HTMLElement>): HTMLElement => Object.assign(document.createElement('div'), properties);

/** Speaks through a screen reader. Render `element` once, beside `screenReaderOnlyStyles`, and leave it there. */
export class LiveRegion {
  readonly element: HTMLElement = div({ className: 'spoken', ariaLive: 'polite' });

  #isJustSaid = false;

  /** Each message is a new node, so that one which follows soon cannot overwrite it unheard. */
  say(text: string): void {
    const { element } = this;
    // Orca reads two nodes that are added in one instant in either order.
    if (this.#isJustSaid && element.lastElementChild) {
      element.lastElementChild.append(` ${text}`);
      return;
    }
    this.#isJustSaid = true;
    queueMicrotask(() => (this.#isJustSaid = false));
    // Some screen readers skip a message that equals the one before it.
    const textContent = element.lastChild?.textContent === text ? `${text}\u00a0` : text;
    element.append(div({ textContent }));
    if (element.children.length > MESSAGES_KEPT) element.firstChild?.remove();
  }

  /** Drops what has been said, so that reading down the page does not find it. */
  clear(): void {
    this.element.textContent = '';
  }
}
