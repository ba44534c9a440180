import { css } from 'lit';
import { paletteStyles } from './palette.js';

/** For an element whose shadow tree hangs from one `.root`: a clean slate, the Nook's palette and small pictures. */
export const rootStyles = css`
  ${paletteStyles}
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .root {
    /* Nothing of the page's type or colour reaches in. Sizes are in em of the reader's own default text size. */
    all: initial;
    display: block;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: only light;
    --serif: var(--reversi-title-font, 'Iowan Old Style', 'Palatino Linotype', Palatino, P052, Georgia, serif);
    --sans: var(--reversi-font, -apple-system, 'Segoe UI', Roboto, Arial, sans-serif);
    font-family: var(--sans);
    /* Inside the game, the menu and the wallet follow its size. */
    font-size: var(--_game-size, medium);
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1.3;
    overflow-wrap: break-word;
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  /* English, which stands in for a missing language, reads left to right on any page. */
  :lang(en) {
    direction: ltr;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    touch-action: manipulation;
  }
  svg {
    display: block;
    flex: none;
  }
  .coin {
    width: 1.1em;
    height: 1.1em;
  }
`;

/** Buttons as the Nook has them, icons, and the focus ring. */
export const controlStyles = css`
  button,
  a {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
  .icon {
    width: 1.375em;
    height: 1.375em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.75em;
    padding: 0 0.5em;
    border: 1px solid var(--edge);
    border-radius: 0.875em;
    background: var(--paper);
    box-shadow: 0 3px 0 var(--edge);
    color: var(--ink);
    font-weight: 700;
    &:where(:not([aria-disabled='true'])) {
      --ink: var(--paper-ink);
      --ink-soft: color-mix(in srgb, var(--ink) 76%, var(--on-button, var(--on-sheet, var(--sheet))));
    }
    &:active {
      translate: 0 3px;
      box-shadow: none;
    }
    @media (prefers-reduced-motion: no-preference) {
      transition: translate 80ms;
    }
  }
  .price {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 700;
  }
`;
