import { html, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Side } from '../../engine/notation.js';

let discsMade = 0;

/** Each disc names a gradient of its own: a shared one would vanish whenever the disc that holds it is hidden. */
class Disc extends Directive {
  readonly #id = `disc-${discsMade++}`;

  render(side: Side): TemplateResult {
    return side === 'black'
      ? html`<svg class="piece black" viewBox="0 0 100 100" aria-hidden="true">
          <radialGradient id=${this.#id} cx=".35" cy=".25" r=".8">
            <stop stop-color="var(--light,#474f52)" />
            <stop offset=".55" stop-color="var(--tint,#171b1d)" />
            <stop offset="1" stop-color="var(--deep,#080a0b)" />
          </radialGradient>
          <circle cx="50" cy="56" r="39" fill="#02130c99" />
          <circle
            class="outline"
            cx="50"
            cy="50"
            r="37.5"
            fill="url(#${this.#id})"
            stroke="#a0b3ab"
            stroke-width="3.2"
          />
          <circle cx="50" cy="50" r="27" fill="none" stroke="#ffffff14" />
        </svg>`
      : html`<svg class="piece white" viewBox="0 0 100 100" aria-hidden="true">
          <radialGradient id=${this.#id} cx=".35" cy=".25" r=".85">
            <stop offset=".25" stop-color="var(--tint,#fff)" />
            <stop offset="1" stop-color="var(--shade,#d3d8d1)" />
          </radialGradient>
          <circle cx="50" cy="56" r="39" fill="#02130c99" />
          <circle class="outline" cx="50" cy="51" r="38.5" fill="var(--deep,#a4aea7)" />
          <circle cx="50" cy="48.5" r="37.5" fill="url(#${this.#id})" />
          <circle cx="50" cy="48.5" r="27" fill="none" stroke="#00000012" />
        </svg>`;
  }
}

export const disc = directive(Disc);
