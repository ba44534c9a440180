import { css } from 'lit';

/** The Nook's parchment sheet: the status and helps, or the end card, and the latest moves. */
export const nookSheetStyles = css`
  .sheet,
  .play,
  .end {
    flex: 1;
    display: flex;
    flex-direction: column;
  }
  .sheet {
    --focus: var(--ink);
    background: linear-gradient(var(--sheet) 40%, color-mix(in srgb, var(--sheet) 72%, var(--edge)));
    box-shadow: 0 -6px 20px #12070259;
    color: var(--ink);
    & .status {
      flex: 1;
      display: grid;
      align-content: center;
      padding: 0.8em 0 0.2em;
      & b {
        font-size: 1.3125em;
      }
      & span {
        min-height: 2.5em;
        font-size: 0.9375em;
        line-height: 1.25;
      }
    }
  }
  .helps {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    & .button {
      flex: 1;
      flex-direction: column;
      gap: calc(var(--room) * 0.04);
      height: calc(3.3em + var(--room) * 0.15);
      padding: 0 0.25em;
    }
    & .price {
      font-size: max(0.875em, 12px);
      color: var(--ink-soft);
    }
  }
  /* While the end card is on its way, a tap on Restart would skip it. */
  .result + .helps {
    pointer-events: none;
  }
  /* An icon with no room beside its word wraps out of sight. */
  .label {
    display: flex;
    flex-flow: row-reverse wrap;
    justify-content: center;
    gap: 0.3em;
    height: 1.375em;
    line-height: 1.375;
    white-space: nowrap;
    overflow: hidden;
  }
  [aria-disabled='true'] {
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
  }
  .end {
    & header {
      flex: 1;
      align-content: center;
      padding: 0.4em 0.2em;
      & div {
        flex: 1 7em;
      }
    }
    & h3 {
      font-size: 1.3125em;
    }
    & p {
      font-size: 0.8125em;
      color: var(--ink-soft);
    }
    & .button {
      padding: 0 0.25em;
    }
    &:has(.undo) .primary {
      width: 100%;
    }
    @container (min-height: 46em) {
      & .primary {
        width: 100%;
      }
    }
    & .icon {
      display: none;
    }
    @media (prefers-reduced-motion: no-preference) {
      &.rising {
        animation: rise 240ms ease-out;
      }
    }
  }
  @keyframes rise {
    from {
      translate: 0 16px;
      opacity: 0;
    }
  }
  .final {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.35em 0.4em;
    border-radius: 1em;
    background: var(--chip);
    color: var(--on-chip, #fcefd6);
    font-size: clamp(1.0625em, 5cqw, 1.3125em);
    direction: ltr;
    & .piece {
      width: 1.1em;
    }
  }
  .log {
    display: none;
    & h3 {
      padding: 1.3em 0 0.35em;
      font-size: 1.0625em;
    }
    & ol {
      display: grid;
      grid-template: repeat(4, 2.25em) / 1fr 1fr;
      background: linear-gradient(var(--edge) 1px, #0000 0) 0 0 / 100% 25%;
    }
    & li {
      display: flex;
      align-items: center;
      gap: 0.5em;
      &:last-child {
        font-weight: 700;
      }
    }
    & small {
      width: 1.5em;
      color: var(--ink-soft);
    }
    & .piece {
      width: 1.625em;
      padding: 2px;
      border-radius: 0.44em;
      background: var(--chip);
    }
  }
`;
