import { css } from 'lit';

/** The turning points, the key to the board's marks, the lines, and the switch. */
export const listStyles = css`
  .points {
    & button {
      display: flex;
      align-items: center;
      gap: 0.5em;
      width: 100%;
      min-height: 2.75em;
      padding: 0 0.25em;
      border-radius: 0.75em;
      text-align: start;
    }
    & [aria-current='true'] {
      background: var(--paper);
      box-shadow: inset 0 0 0 2px var(--action);
    }
    & i {
      flex: none;
      width: 2em;
      border-radius: 1em;
      background: var(--action);
      color: var(--action-ink);
      font: 700 0.8125em/2 var(--sans);
      text-align: center;
      forced-color-adjust: none;
    }
    & span {
      display: flex;
      flex: 1;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      column-gap: 0.5em;
      font-size: 0.9375em;
      overflow-wrap: anywhere;
    }
    & small {
      font-size: 0.867em;
      color: var(--ink-soft);
    }
  }
  .chip {
    flex: none;
    width: 1.6em;
    height: 1.6em;
    border-radius: 0.4em;
    background: var(--chip);
    forced-color-adjust: none;
    & svg {
      scale: 1.3;
    }
    & .ring {
      scale: 0.75;
      fill: none;
      stroke: var(--reversi-mark, var(--chip-accent));
      stroke-width: 12;
    }
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin-top: 0.5em;
    font-size: 0.9375em;
  }
`;
