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
  .legend li,
  .line p {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .legend li {
    margin-top: 0.5em;
    font-size: 0.9375em;
  }
  .lines {
    margin: 0.5em 0;
    border: 1px solid var(--edge);
    border-radius: 0.875em;
    background: var(--paper);
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    & + & {
      border-top: 1px solid var(--edge);
    }
    & p {
      grid-column: 1 / -1;
      flex-wrap: wrap;
      padding: 0.3em 0.6em 0;
      font-size: 0.8125em;
    }
    & button,
    & .button {
      display: grid;
      place-items: center;
      min-width: 2.75em;
      height: 2.75em;
      padding: 0;
      border: 0;
      border-radius: 0.875em;
      background: none;
      box-shadow: none;
      outline-offset: -3px;
    }
    & > :not(.button) > .icon {
      fill: currentColor;
    }
  }
  .moves {
    position: relative;
    display: flex;
    overflow-x: auto;
    scrollbar-width: thin;
    & button {
      flex: 0 0 16.66%;
      min-width: 1.7em;
      color: var(--ink-soft);
    }
    /* Half a move at the end shows that there are more. */
    &.long button {
      flex-basis: 18%;
    }
    & .own {
      color: var(--ink);
      font-weight: 700;
    }
    & [aria-current='true'] {
      border: 3px solid transparent;
      background: var(--ink) padding-box;
      color: var(--paper);
      outline-color: var(--action);
    }
  }
  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    min-height: 2.75em;
    font-weight: 700;
    text-align: start;
    &::after {
      content: '';
      flex: none;
      width: 2.7em;
      height: 1.5em;
      border: 2px solid var(--ink);
      border-radius: 1em;
      background: radial-gradient(circle at 0.75em, var(--ink) 0.5em, #0000 0.55em);
      forced-color-adjust: none;
    }
    &[aria-checked='true']::after {
      background: radial-gradient(circle at 1.95em, var(--paper) 0.6em, var(--ink) 0.65em);
    }
  }
`;
