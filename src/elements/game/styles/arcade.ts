import { css } from 'lit';

/** The Arcade: felt on near-black, with one amber accent. */
export const arcadeStyles = css`
  .arcade {
    --beyond-board: 36em;
    --serif: var(--sans);
    --sheet: var(--reversi-sheet, #161e1c);
    --paper: var(--reversi-table, #0b100f);
    --edge: var(--reversi-edge, #2b3633);
    --ink: var(--reversi-text, #f2f5f1);
    --ink-soft: color-mix(in srgb, var(--ink) 68%, var(--sheet));
    --accent: var(--reversi-accent, #ffb938);
    --action: var(--reversi-action, var(--accent));
    --chip: var(--reversi-square, #0f5238);
    color: var(--ink);
    & .frame {
      background: var(--paper);
    }
    & .screen {
      grid-template:
        'top' auto 'scores' auto 'status' 3.25em 'stage' clamp(15em, 100cqh - 17.5em, 100cqw - 1em)
        'controls' auto 'how' 1fr
        / minmax(0, 1fr);
      padding: 0.5em;
    }
    & h2 {
      flex: 1;
      font-size: 1.625em;
      line-height: 1.08;
      letter-spacing: -0.03em;
      & small {
        display: block;
        font-size: 0.46em;
        letter-spacing: 0.16em;
        text-transform: uppercase;
        color: var(--accent);
      }
    }
    & .link {
      color: var(--ink-soft);
      text-decoration: none;
    }
    & .scores {
      border-radius: 1em;
      background: var(--sheet);
    }
    & .card {
      display: grid;
      grid-template: 'piece name count' 1fr 'piece tag count' 1fr / auto minmax(0, 1fr) auto;
      align-items: center;
      gap: 0 0.5em;
      height: 4.5em;
      padding: 0 0.75em 0 0.5em;
      border-radius: 1em;
      & .piece {
        grid-area: piece;
        width: 2.6em;
      }
      & .name {
        align-self: end;
        font-size: 0.8125em;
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
        grid-area: count;
        font-size: 1.875em;
      }
      &.on {
        box-shadow: inset 0 0 0 1.5px var(--accent);
        & .side {
          clip-path: inset(50%);
        }
        & em {
          color: var(--accent);
        }
      }
    }
    & .status {
      grid-area: status;
      align-self: center;
      font-size: 0.9375em;
      text-align: center;
      color: var(--ink-soft);
      & b {
        color: var(--ink);
      }
      &.result b {
        font-size: 1.27em;
        color: var(--accent);
      }
    }
    & .button {
      min-height: 3.125em;
      padding: 0 1em;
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
    gap: 0 1em;
    padding: 0.4em 0.5em 0.8em;
  }
  .controls {
    grid-area: controls;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 0.6em;
    padding-top: 0.6em;
    & > span {
      width: 100%;
      padding: 0 0.6em;
      font-size: 0.8125em;
      color: var(--ink-soft);
    }
  }
  .segment {
    flex: 1;
    display: flex;
    padding: 3px;
    border-radius: 0.875em;
    background: var(--sheet);
    & button {
      flex: auto;
      min-height: 2.75em;
      padding: 0 0.5em;
      border-radius: 0.7em;
      font-weight: 600;
      color: var(--ink-soft);
    }
    & [aria-pressed='true'] {
      border: 1px solid #7b8b85;
      background: var(--edge);
      color: var(--ink);
    }
  }
  .how {
    grid-area: how;
    margin: 1.4em 0.5em 0;
    padding-top: 1.1em;
    border-top: 1px solid var(--edge);
    & h3 {
      padding-bottom: 0.3em;
      font-size: 1.1875em;
    }
  }
  @container (min-width: 34em) and (min-aspect-ratio: 6/5) {
    .arcade .screen {
      grid-template:
        'stage top' auto 'stage scores' auto 'stage status' 4.25em 'stage controls' auto 'stage how' 1fr
        / minmax(0, calc(100cqh - 1em)) clamp(18em, 42cqw, 24em);
      justify-content: center;
      column-gap: 3cqw;
    }
    .arcade .stage {
      position: sticky;
      top: 0.5em;
      height: calc(100cqh - 1em);
    }
  }
`;
