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

const MESSAGES_KEPT = 8;

/** Speaks through a screen reader. Render `element` once, beside `spokenStyles`, and leave it there. */
export class LiveRegion {
  readonly element: HTMLElement = document.createElement('div');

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
    element.append(message);
    if (element.childElementCount > MESSAGES_KEPT) element.firstChild?.remove();
  }
}
