import { css, type CSSResult } from 'lit';
import { undarkened } from '../shared/undarkened.js';

/** Rules for a board beside its words. A phone on its side takes them sooner, or it would never show both at once. */
export const whenWide = (rules: CSSResult): CSSResult => css`
  @container (min-width: 640px) {
    ${rules}
  }
  @media (pointer: coarse) and (max-height: 420px) {
    .layout {
      --widest-board: max(200px, 95svh);
    }
    @container (min-width: 480px) {
      ${rules}
    }
  }
`;

/** A button filled with the page's text colour, and lettered in black or white, whichever stands out on that. */
const filledStyles = undarkened(css`
  @supports (color: lab(from currentColor l 0 0)) {
    @media (forced-colors: none) {
      .filled {
        --ink: lab(from currentColor clamp(0, (50 - l) * 1000, 100) 0 0 / 1);
        background: currentColor;
        -webkit-text-fill-color: var(--ink);
        & .icon {
          stroke: var(--ink);
        }
      }
    }
  }
`);

/** What the replay, the puzzle and the lesson share. They set no font and no colour of their own, so that they sit in any page. */
export const articleStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .sizer {
    display: block;
    width: 100%;
    /* Or a heading above the tag would stay behind with it, at the foot of a page. */
    break-after: avoid;
  }
  .root {
    --edge: color-mix(in srgb, currentColor 55%, transparent);
    position: relative;
    /* A browser can then paint one tag again without visiting the others. */
    isolation: isolate;
    container-type: inline-size;
    outline: 0;
    font-variant-numeric: lining-nums tabular-nums;
    overflow-wrap: break-word;
    text-align: start;
    text-indent: 0;
    white-space: normal;
    break-inside: avoid;
    &:lang(en) {
      direction: ltr;
    }
  }
  .layout,
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .layout {
    --widest-board: 400px;
    max-width: 480px;
  }
  ${whenWide(css`
    .layout {
      grid-template-columns: min(var(--widest-board), 48%) minmax(0, 1fr);
      column-gap: 32px;
      max-width: 900px;
    }
    reversi-board {
      grid-area: 1 / 1 / 3;
      align-self: start;
    }
  `)}
  .chip {
    flex: none;
    width: 28px;
    height: 28px;
    border-radius: 7px;
    background: var(--reversi-square, #0f5238);
    print-color-adjust: exact;
    &.gems {
      background: var(--reversi-square, #392214);
    }
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 44px;
    padding: 0;
    border: 0;
    border-radius: 10px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    &:focus-visible {
      outline: 3px solid;
      outline-offset: 2px;
    }
    &[aria-disabled='true'] {
      opacity: 0.45;
      cursor: default;
    }
  }
  .button {
    padding: 0 14px;
    border: 1px solid var(--edge);
  }
  ${filledStyles}
  .footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 6px 24px;
  }
  @media print {
    .button,
    reversi-words {
      display: none !important;
    }
  }
`;
