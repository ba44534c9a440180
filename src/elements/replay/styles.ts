import { css } from 'lit';
import { whenWide } from '../article/styles.js';

export const styles = css`
  .players {
    container-type: inline-size;
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 2px 4px;
    line-height: 1.1;
    & small {
      grid-area: 2 / 1 / 3 / 4;
      font-size: 0.8em;
      text-align: center;
    }
  }
  @container (min-width: 20em) {
    .short small {
      grid-area: 1 / 2;
    }
  }
  .player {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: min(1em, max(14px, 6cqw));
    overflow-wrap: anywhere;
    &.white {
      grid-area: 1 / 3;
      flex-direction: row-reverse;
      text-align: end;
    }
    & b {
      flex: none;
      min-width: 2ch;
      font-size: 1.25em;
    }
  }
  .comment {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 2lh;
    /* Room for the longest comment, within reason, so that Next stays under the reader's thumb. */
    &::after {
      content: attr(data-longest);
      grid-area: 1 / 1;
      max-height: 5lh;
      overflow: hidden;
      visibility: hidden;
    }
    & p {
      grid-area: 1 / 1;
    }
  }
  .stepper {
    display: grid;
    grid-template-columns: 1fr 1fr minmax(0, 3fr) 1fr;
    gap: 8px;
  }
  .button {
    padding: 0 4px;
  }
  .next {
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .moves {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(4em, 25%), 1fr));
    align-content: start;
    max-height: 142px;
    padding: 4px 0;
    overflow-y: auto;
    border-block: 1px solid color-mix(in srgb, currentColor 18%, transparent);
    scrollbar-color: var(--edge) transparent;
    & button {
      border: 2px solid transparent;
      outline-offset: -5px;
    }
    & [aria-current] {
      border-color: currentColor;
      font-weight: 700;
    }
    @media (forced-colors: active) {
      & button:not([aria-current]) {
        border-color: Canvas;
      }
    }
  }
  .variation {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    border-radius: 10px;
    /* It is translucent, so a nested one is darker. The outline shows in forced colours. */
    background: color-mix(in srgb, currentColor 7%, transparent);
    outline: 1px solid transparent;
    outline-offset: -1px;
    print-color-adjust: exact;
    & & {
      border-inline-start: 3px solid var(--edge);
    }
    & i {
      place-self: center;
      font-size: 0.85em;
      overflow-wrap: anywhere;
    }
  }
  .printed {
    display: none;
  }
  .commented {
    border-bottom: 1px dotted;
  }
  .footer {
    flex-direction: row-reverse;
    font-size: 0.9em;
  }
  ${whenWide(css`
    .layout {
      grid-template-rows: auto 1fr;
    }
    .panel {
      grid-template-rows: 1fr;
    }
  `)}
  @media print {
    .stepper,
    .comment {
      display: none;
    }
    .printed {
      display: block;
      font-size: 0.9em;
    }
    .moves {
      grid-template-columns: repeat(auto-fill, minmax(3.6em, 1fr));
      max-height: none;
      font-size: 0.8em;
      & button {
        min-height: 0;
      }
    }
  }
`;
