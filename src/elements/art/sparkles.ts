import { html } from 'lit';

/** Three glints, to lay over a pair of gems. */
export const SPARKLES_SVG = html`<svg class="sparkles" viewBox="0 0 188 100" aria-hidden="true">
  <path
    d="M34 5q1 9 10 10-9 1-10 10-1-9-10-10 9-1 10-10M170 11q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6M181 27q0 3 3 3-3 0-3 3 0-3-3-3 3 0 3-3"
  />
</svg>`;
