import { css } from 'lit';

/** With the coach there are more rows, so they are lower and joined in groups. */
export const coachStyles = css`
  .tile {
    order: -1;
    color: var(--on-chip, #fcefd6);
    & .icon {
      display: block;
      font-size: 1em;
      color: var(--chip-accent);
    }
  }
  .coached {
    gap: calc(0.7em + var(--room) * 0.025);
    & h3 {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      margin-bottom: -0.2em;
      & small {
        margin-inline: 0.5em 3.6em;
        font: 400 0.55em var(--sans);
        @container (width < 20em) {
          display: none;
        }
      }
    }
    & .button {
      padding-block: calc(0.2em + var(--room) * 0.014);
    }
    & .prize {
      display: flex;
      min-width: 2.9em;
      & small {
        display: none;
      }
    }
  }
  .group {
    display: grid;
    grid-template-columns: 100%;
    & .tile {
      width: 2.4em;
      height: 2.4em;
      border-radius: 0.6em;
      @container (width < 17.5em) {
        display: none;
      }
    }
    & strong {
      font-size: 1.125em;
    }
    & .button:focus-visible,
    & .unfinished {
      z-index: 1;
    }
    & .button:not(:first-child) {
      margin-top: -1px;
      border-top-left-radius: 0;
      border-top-right-radius: 0;
    }
    & .button:not(:last-child) {
      border-bottom-left-radius: 0;
      border-bottom-right-radius: 0;
      box-shadow: none;
    }
  }
  .root .rival {
    --ink: var(--action-ink);
    --ink-soft: var(--action-ink);
    --edge: color-mix(in srgb, var(--action) 65%, #000);
    padding-block: calc(0.25em + var(--room) * 0.035);
    background: var(--action);
    & .tile {
      display: grid;
      height: 3.4em;
      --ink-soft: currentColor;
      --ink: var(--chip-accent);
      text-align: center;
      & small {
        font-size: 0.75em;
      }
      & b {
        font: 700 1.6em/1 var(--serif);
      }
    }
    & em {
      background: var(--action-ink);
      color: var(--action);
    }
    /* Each note gets the whole width, so that the coach's keeps to the one line that was held for it. */
    @container (width < 20em) {
      flex-wrap: wrap;
      row-gap: 0;
      & .about {
        display: contents;
        & strong {
          flex: 1;
        }
        & small {
          order: 1;
          width: 100%;
        }
      }
      & .tile {
        height: 2.6em;
        margin: 0 0 0.15em;
        & b {
          font-size: 1.25em;
        }
      }
    }
  }
`;
