import { css } from 'lit';

/** The key to the marks, a line's stepper, the switch between two moves, and the link to a lesson. */
export const whyStyles = css`
  h4.right {
    display: flex;
    align-items: center;
    column-gap: 0.25em;
    & > svg {
      flex: none;
      width: 1.3em;
      scale: 1.5;
    }
  }
  .key,
  .key li,
  .stepper,
  .link {
    display: flex;
    align-items: center;
  }
  .key {
    flex-wrap: wrap;
    column-gap: 0.8em;
    font-size: 0.8125em;
    & li {
      gap: 0.3em;
    }
    & .accent {
      stroke: var(--accent);
    }
  }
  .stepper {
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    & .button.button {
      width: 3.15em;
      height: 3.15em;
      border: 0;
      background: none;
      box-shadow: none;
      color: inherit;
      outline-offset: -3px;
    }
  }
  /* Room for either sentence, so that the switch stays under the finger. */
  .detail:has(+ .compare) {
    min-height: 3lh;
  }
  .compare {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5em, 100%), 1fr));
    margin-top: 0.5em;
    border: 1px solid var(--edge);
    border-radius: 0.875em;
    background: var(--paper);
    color: var(--paper-ink);
    & button {
      display: grid;
      grid-template: 'label label figure' 1fr 'square unit unit' auto / auto 1fr auto;
      align-items: end;
      column-gap: 0.25em;
      padding: 0.35em clamp(0.4em, 7cqw - 1em, 0.75em);
      border-radius: 0.8em;
      text-align: start;
    }
    & [aria-pressed='true'] {
      background: var(--paper-ink);
      color: var(--paper);
    }
    & button b {
      grid-area: label;
      color: inherit;
      font-size: 0.9375em;
    }
    & strong {
      grid-area: figure;
      font: 700 1.75em/1.75rem var(--serif);
      font-variant-numeric: lining-nums;
      white-space: nowrap;
      &.long {
        font-size: 1.125em;
      }
    }
    & small {
      grid-area: square;
      font-size: 0.8125em;
      &:last-child {
        grid-area: unit;
        text-align: end;
      }
    }
    @media (forced-colors: active) {
      & [aria-pressed='true'] {
        border: 3px solid Highlight;
      }
    }
  }
  .link {
    flex: 9 1 8em;
    gap: 0.4em;
    min-height: 2.75em;
    font-size: 0.9375em;
    font-weight: 600;
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
`;
