import { html } from 'lit';

/** Keeps apart in speech what layout keeps apart for the eye. It needs `spokenStyles`. */
export const PAUSE = html`<span class="spoken">,</span>`;
