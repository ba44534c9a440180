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
