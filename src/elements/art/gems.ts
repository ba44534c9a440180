import { html } from 'lit';

/** Ruby is an octagon and Sapphire a lozenge, so that they differ without colour. */
export const GEM_SVGS = {
  black: html`<svg class="piece black" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#170a058c" d="M67 16 90 39V71L67 94H35L12 71V39L35 16Z" />
    <path fill="#ea2f45" d="M66 12 88 34V66L66 88H34L12 66V34L34 12Z" />
    <path fill="#a80f28" d="M88 66 66 88V66ZM66 88H34L50 73Z" />
    <path fill="#cf1a35" d="M88 34 73 50 66 34ZM88 34V66L73 50ZM66 88 50 73 66 66ZM34 88 12 66H34Z" />
    <path fill="#ff5c68" d="M66 12V34L50 27ZM12 66V34L27 50ZM34 12 50 27 34 34Z" />
    <path fill="#ff9f9f" d="M34 12H66L50 27ZM12 34 34 12V34Z" />
    <path fill="#fb5565" d="M34 66 27 50 34 34 50 27 66 34Z" />
    <path fill="none" stroke="#ffa3a6" stroke-width="1.2" d="M50 27 66 34 73 50 66 66 50 73 34 66 27 50 34 34Z" />
    <path
      class="outline"
      fill="var(--tint,none)"
      fill-opacity=".8"
      stroke="var(--tint,#f54a5b)"
      d="M66 12 88 34V66L66 88H34L12 66V34L34 12Z"
    />
  </svg>`,
  white: html`<svg class="piece white" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#170a058c" d="M51 12 75 31 94 55 75 79 51 98 27 79 8 55 27 31Z" />
    <path fill="#94ccff" d="M50 8 73 27 92 50 73 73 50 92 27 73 8 50 27 27Z" />
    <path fill="#3f88ea" d="M92 50 73 73 72 50ZM73 73 50 92V72Z" />
    <path fill="#68aefb" d="M73 27 92 50H72ZM72 50 73 73 50 72ZM50 92 27 73 50 72Z" />
    <path fill="#c3e5ff" d="M50 28 73 27 72 50ZM28 50 27 27 50 28Z" />
    <path fill="#f1faff" d="M8 50 27 27 28 50ZM27 27 50 8V28Z" />
    <path fill="#a3d5ff" stroke="#e6f5ff" stroke-width="1.2" d="M50 28 72 50 50 72 28 50Z" />
    <path fill="#dcf2ff" d="M28 50 50 28 58 36 36 58Z" />
    <path
      class="outline"
      fill="var(--tint,none)"
      fill-opacity=".8"
      stroke="var(--tint,#b5dfff)"
      d="M50 8 73 27 92 50 73 73 50 92 27 73 8 50 27 27Z"
    />
  </svg>`,
};
