import { css } from 'lit';

/** The Arcade: felt on near-black, with one amber accent. */
export const arcadeStyles = css`
  .arcade {
    --serif: var(--sans);
    color: var(--ink);
    & .frame {
      background: var(--table);
    }
    & h2 {
      flex: auto;
      font-size: clamp(1.25em, 7cqw, 1.625em);
      line-height: 1.08;
      letter-spacing: -0.03em;
      & small {
        display: block;
        font-size: max(0.46em, 11px);
        letter-spacing: 0.16em;
        text-transform: uppercase;
        color: var(--highlight);
      }
    }
    & .link {
      color: var(--ink-soft);
      text-decoration: none;
    }
    & .scores {
      grid-template-columns: repeat(auto-fit, minmax(8.4em, 1fr));
      align-self: center;
      container-type: inline-size;
      border-radius: 1em;
      background: var(--sheet);
    }
    & .card {
      display: grid;
      align-items: center;
      gap: 0 1cqw;
      height: var(--card-height, 4.25em);
      padding: 0 2cqw;
      border-radius: 1em;
      line-height: 1.15;
      & .piece {
        width: min(2.6em, 8.5cqw, max(1.1em, 24cqw - 3em));
      }
      & .name {
        align-self: end;
        font-size: clamp(0.75em, 3.8cqw, 0.8125em);
        font-weight: 700;
      }
      & .side,
      & em {
        grid-area: tag;
        align-self: start;
        font-size: 0.75em;
        color: var(--ink-soft);
      }
      & b {
        min-width: 2ch;
        font-size: clamp(1.25em, 7.6cqw, 1.875em);
        text-align: center;
      }
      &.on {
        background: color-mix(in srgb, var(--ink) 4%, #0000);
        box-shadow: inset 0 0 0 1.5px var(--accent);
        & .side {
          clip-path: inset(50%);
        }
        & em {
          color: var(--highlight);
        }
      }
    }
    & .status {
      grid-area: status;
      align-content: center;
      overflow: auto;
      font-size: clamp(0.875em, 3.9cqw, 0.9375em);
      line-height: 1.18;
      &.result b {
        display: block;
        font-size: 1.27em;
        color: var(--highlight);
      }
    }
    & .button {
      min-height: 3em;
      padding: 0 0.8em;
      border: 1.5px solid #7b8b85;
      box-shadow: none;
      &:not(.primary) {
        background: none;
      }
      &.primary {
        border-color: var(--action);
      }
    }
  }
  .top {
    grid-area: top;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 min(1em, 1cqw);
    padding: 0.3em min(0.5em, 5cqw - 1em) 0.6em;
    container-type: inline-size;
    & .link {
      /* A long name takes two lines, and then gives way to its icon, before it takes a row. */
      flex: 1 6.5em;
      justify-content: center;
      max-width: max-content;
      line-height: 1.15;
      @container (max-width: 18em) {
        flex: none;
        padding: 0 0.9em;
        & span {
          position: absolute;
          width: 1px;
          overflow: hidden;
          clip-path: inset(50%);
          white-space: nowrap;
        }
      }
    }
    & .tool {
      background: var(--sheet);
      font-size: clamp(16px, 5cqw, 1em);
    }
  }
  .controls {
    grid-area: controls;
    align-self: end;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 0.6em;
    padding-top: 0.5em;
    & .button {
      flex: auto;
    }
    & > span {
      width: 100%;
      padding: 0 0.6em;
      font-size: 0.8125em;
      color: var(--ink-soft);
    }
  }
  .segment {
    flex: 4 auto;
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: 0.875em;
    background: var(--sheet);
    & button {
      flex: auto;
      min-height: 2.75em;
      padding: 0 0.4em;
      border: 1px solid var(--sheet);
      border-radius: 0.75em;
      font-weight: 600;
      color: var(--ink-soft);
    }
    & [aria-pressed='true'] {
      border-color: #7b8b85;
      background: var(--edge);
      color: var(--ink);
    }
  }
  .how {
    grid-area: how;
    margin: 1.1em 0.5em 0;
    padding-top: 0.9em;
    border-top: 1px solid var(--edge);
    & h3 {
      padding-bottom: 0.3em;
      font-size: 1.1875em;
    }
  }
`;
