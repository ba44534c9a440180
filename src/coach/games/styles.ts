import { css } from 'lit';

export const styles = css`
  .games,
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  h3,
  h4,
  strong {
    font: 700 1.125em/1.25 var(--serif);
    font-variant-numeric: lining-nums;
  }
  h3 {
    margin: 0.15em 0 0.35em;
    padding-inline: max(0.6em, 50cqw - 8.4em);
    outline: 0 !important;
    font-size: 2em;
  }
  h4 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5em;
    padding: 0.7em 0.2em 0.4em;
    & small {
      font: 400 0.72em var(--sans);
    }
  }
  section,
  footer {
    padding-inline: var(--gutter);
  }
  small,
  p,
  .chart {
    color: var(--ink-soft);
    font-size: 0.8125em;
  }
  p {
    padding: 0 0.2em;
    font-size: 0.9375em;
  }
  .rounds {
    flex: 1;
    padding-bottom: 1em;
  }
  .save {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 3.15em;
    margin-bottom: -0.7em;
    padding-inline: 0.2em;
    font-size: 0.875em;
    text-align: start;
    text-decoration: underline;
  }
  .icon {
    flex: none;
  }
  footer .button {
    flex: 1 1 9em;
    line-height: 1.1;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    align-self: start;
    width: 100%;
    padding-block: 0.9em 0.2em;
    /* A tall screen can spare the room to keep it in sight. */
    @container (min-height: 40em) and (max-aspect-ratio: 1) {
      position: sticky;
      z-index: 1;
      bottom: 0;
      order: 1;
      padding-block: 0.6em 0.9em;
      border-top: 1px solid var(--edge);
      background: var(--foot);
    }
  }
  ol,
  .chart {
    --ink: var(--paper-ink);
    --ink-soft: color-mix(in srgb, var(--ink) 76%, var(--paper));
    /* The main button's colour may not read on a host's own paper. */
    --mark: var(--on-button, var(--on-sheet, var(--dark-action, var(--action))));
    --dark-action: lch(from var(--reversi-action) min(l, 36) c h);
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 0.875rem;
    background: var(--paper);
    list-style: none;
  }
  li + li {
    border-top: 1px solid var(--edge);
  }
  li button {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    width: 100%;
    padding: 0.5em 0.6em 0.5em 0.875em;
    border-radius: 0.875em;
    color: var(--ink);
    text-align: start;
    scroll-margin-block: 1em 5em;
    & .icon {
      font-size: 0.8em;
    }
  }
  .about {
    display: grid;
    flex: 1 1 7em;
  }
  li b {
    color: var(--ink);
  }
  /* Japanese may break between any two characters, and so inside a date. */
  .day {
    display: inline-block;
  }
  .both {
    display: grid;
    text-align: end;
  }
  em {
    color: var(--mark);
    font: 700 0.875em var(--sans);
  }
  .chart {
    display: grid;
    grid-template: clamp(5em, 15cqh, 10em) auto / auto minmax(0, 1fr) auto;
    gap: 0 0.8em;
    padding: 0.6em 0.8em 0.4em;
    font-weight: 600;
    direction: ltr;
    & b {
      align-self: center;
      color: var(--mark);
      font: 700 1.7em var(--serif);
      font-variant-numeric: lining-nums;
    }
    & > svg {
      width: 100%;
      height: 100%;
      padding: 0.65em 0;
      overflow: visible;
    }
    & path {
      fill: none;
      stroke: var(--ink);
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    & .rules {
      stroke: var(--edge);
      stroke-width: 1;
    }
    & circle {
      fill: var(--ink);
      &:last-of-type {
        fill: var(--mark);
        stroke: var(--mark);
        stroke-width: 5;
      }
    }
  }
  .scale,
  .days {
    display: flex;
    justify-content: space-between;
  }
  .scale {
    flex-direction: column;
    text-align: end;
  }
  .days {
    flex-wrap: wrap;
    column-gap: 0.6em;
    grid-column: 2;
  }

  /* The chart beside the list. */
  @container (min-width: 34em) and (min-aspect-ratio: 6/5) {
    .games {
      --gutter: 1em;
      justify-self: center;
      width: min(100cqw - 1em, 56em);
    }
    h3 {
      margin-block: 0 0.15em;
      padding-inline: 0.6em;
      font-size: clamp(1.375em, 5cqh, 2em);
    }
    .sheet {
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }
    .rounds {
      grid-area: 1 / 2 / 3;
    }
  }
  @media (forced-colors: active) {
    .chart path {
      stroke: CanvasText !important;
    }
  }
`;
