import { html } from 'lit';

/** A hidden comma, so that a screen reader pauses between two parts. It needs `screenReaderOnlyStyles`. */
export const SPOKEN_PAUSE = html`<span class="spoken">,</span>`;
