import { css } from 'lit';

export const graphStyles = css`
  .review {
    --black: color-mix(in srgb, var(--reversi-black-piece, #f0303f) 34%, var(--paper));
    --white: color-mix(in srgb, var(--reversi-white-piece, #3a9fff) 42%, var(--paper));
  }
  .arcade {
    --black: color-mix(in srgb, var(--chip) 88%, var(--ink));
    --white: color-mix(in srgb, var(--ink) 42%, var(--paper));
  }
  .labels,
  .ticks {
    font-size: min(0.75em, 5cqw);
    font-weight: 600;
    color: var(--ink-soft);
  }
  .labels {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8em;
    /* A cross at the plot's top reaches a little over it. */
    padding-bottom: 0.5em;
    overflow-wrap: anywhere;
    & :last-child {
      margin-inline-start: auto;
    }
  }
  .graph {
    cursor: pointer;
    user-select: none;
    &,
    & * {
      touch-action: pan-y pinch-zoom;
    }
  }
  .plot {
    width: 100%;
    height: var(--height);
    border: 1px solid var(--edge);
    border-radius: 0.625em;
    background: var(--paper);
    & > :first-child * {
      vector-effect: non-scaling-stroke;
    }
  }
  .graph:has(+ [type='range']:focus-visible) .plot {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
  .black {
    fill: var(--black);
  }
  .white {
    fill: var(--white);
  }
  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .estimated {
    stroke-width: 1.5;
    stroke-dasharray: 2 3;
  }
  .rule {
    stroke: color-mix(in srgb, var(--ink) 45%, var(--paper));
  }
  .cursor {
    stroke: var(--action);
    stroke-width: 2;
  }
  .point {
    fill: var(--action);
    stroke: var(--paper);
    stroke-width: 1.8;
    stroke-linecap: round;
  }
  .plot,
  .point,
  .ticks {
    overflow: visible;
  }
  .ticks {
    width: 100%;
    height: 1.4em;
    margin-top: 0.3em;
    fill: currentColor;
    text-anchor: middle;
    & :first-of-type {
      text-anchor: start;
    }
    & :last-of-type {
      text-anchor: end;
    }
  }
  .graph,
  .steps,
  .moves,
  [type='range'] {
    direction: ltr;
  }
  @media (forced-colors: active) {
    .review {
      --black: GrayText;
      --white: GrayText;
    }
  }
`;
