import { css } from 'lit';

/** The menu's layouts with plugins: a filled main row, rows joined in a group, and tiles. */
export const sectionStyles = css`
  .tile {
    order: -1;
    color: var(--on-chip, #fcefd6);
    & .icon {
      display: block;
      font-size: 1em;
      color: var(--chip-accent);
    }
  }
  .group,
  .tiles {
    & .tile {
      width: 2.4em;
      height: 2.4em;
      border-radius: 0.6em;
    }
    & .button:focus-visible,
    & .unfinished {
      z-index: 1;
    }
  }
  .root:has(.group) h3 {
    font-size: 1.125em;
  }
  .group {
    display: grid;
    grid-template-columns: 100%;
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
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(7.5em, 40%)), 1fr));
    gap: 0.7em 0.6em;
    margin-top: 0.2em;
    & .button {
      flex-flow: column nowrap;
      align-items: start;
      justify-content: start;
      gap: calc(var(--room) * 0.06);
      padding: calc(0.4em + var(--room) * 0.04) 0.3em calc(0.4em + var(--room) * 0.04) 0.7em;
    }
    & .tile {
      margin: 0;
    }
    & .about {
      flex-basis: auto;
      align-content: end;
    }
    & strong {
      font-size: 1.0625em;
    }
    & em {
      position: absolute;
      inset-block-start: 1em;
      inset-inline-end: 0.8em;
      font-size: 0.7em;
      @container (width < 22em) {
        inset-block-start: -0.5em;
      }
      @container (width < 15em) {
        position: static;
      }
    }
    & .button > .icon {
      display: none;
    }
  }
  .root .main {
    --ink: var(--action-ink);
    --ink-soft: var(--action-ink);
    --edge: color-mix(in srgb, var(--action) 65%, #000);
    padding-block: calc(0.35em + var(--room) * 0.05);
    background: var(--action);
    & .tile {
      flex-flow: column;
      align-items: center;
      width: 3.4em;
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
  }
`;
