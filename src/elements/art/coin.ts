import { html } from 'lit';

export const COIN_SVG = html`<svg class="coin" viewBox="0 0 24 24" aria-hidden="true">
  <circle cx="12" cy="12" r="11.5" fill="#b9781a" />
  <circle cx="12" cy="11.3" r="10.3" fill="#ffcf5c" />
  <circle cx="12" cy="11.3" r="7" fill="#f0ac2e" />
  <path d="M12 8v6.6" stroke="#fff0bd" stroke-width="2.6" stroke-linecap="round" />
</svg>`;
