import { html } from 'lit';

/**
 * Discs of one side share the first one's gradient. Should that disc be hidden, they fall back to a flat colour.
 * Chrome's forced dark would darken a white gradient, so White's is only the shading.
 */
export const DISC_SVGS = {
  black: html`<svg class="piece black" viewBox="0 0 100 100" aria-hidden="true">
    <radialGradient id="black-disc" cx=".35" cy=".25" r=".8">
      <stop stop-color="#474f52" />
      <stop offset=".55" stop-color="var(--tint,#171b1d)" />
      <stop offset="1" stop-color="var(--tint,#080a0b)" />
    </radialGradient>
    <circle cx="50" cy="56" r="39" fill="#02130c99" />
    <circle
      class="outline"
      cx="50"
      cy="50"
      r="37.5"
      fill="url(#black-disc) #171b1d"
      stroke="#a0b3ab"
      stroke-width="3.2"
    />
    <circle cx="50" cy="50" r="27" fill="none" stroke="#ffffff14" />
  </svg>`,
  white: html`<svg class="piece white" viewBox="0 0 100 100" aria-hidden="true">
    <radialGradient id="white-disc" cx=".35" cy=".25" r=".85">
      <stop offset=".25" stop-color="var(--tint,#0b26002e)" stop-opacity="0" />
      <stop offset="1" stop-color="var(--tint,#0b26002e)" />
    </radialGradient>
    <circle cx="50" cy="56" r="39" fill="#02130c99" />
    <circle class="outline" cx="50" cy="51" r="38.5" fill="#a4aea7" />
    <circle cx="50" cy="48.5" r="37.5" fill="var(--tint,#fff)" />
    <circle cx="50" cy="48.5" r="37.5" fill="url(#white-disc) none" />
    <circle cx="50" cy="48.5" r="27" fill="none" stroke="#00000012" />
  </svg>`,
};
