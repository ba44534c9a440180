import { css } from 'lit';

/** Whatever is drawn on a square, but the pieces. */
export const markStyles = css`
  td > svg,
  .badge > svg {
    overflow: visible;
    fill: none;
    stroke: var(--mark);
    stroke-width: 6;
    stroke-linejoin: round;
  }
  td > .dot {
    fill: var(--dot);
    stroke: var(--dot);
    stroke-width: 4;
  }
  .arcade .dot {
    stroke: none;
  }
  td svg.star,
  .tick circle,
  .plate rect {
    fill: var(--mark);
  }
  td > .brackets {
    stroke: var(--chalk);
    stroke-width: 7;
    stroke-linecap: round;
  }
  :not(:focus-visible) > .brackets {
    display: none;
  }
  td > .dashed {
    stroke: var(--chalk);
  }
  .halo {
    stroke: var(--night);
    stroke-width: 11;
  }
  .badge {
    transform: translate(31%, -31%) scale(0.7);
  }
  :is(.cross, .tick) > * {
    stroke: var(--night);
    stroke-width: 4;
  }
  :is(.cross, .tick) > path {
    stroke-width: 8;
    stroke-linecap: round;
  }
  .cross circle {
    fill: var(--chalk);
  }
  .cross path {
    stroke: var(--wrong);
  }
  td rect {
    stroke: none;
  }
  td text {
    font:
      700 42px Arial,
      sans-serif;
    text-anchor: middle;
    fill: var(--chalk);
    /* An outline keeps it readable on a gem's facets, and on a host's colours. */
    stroke: var(--night);
    paint-order: stroke;
  }
  .stone:has(.white) ~ .label text {
    fill: var(--night);
    stroke: var(--chalk);
  }
  .plate text {
    fill: var(--night);
    stroke: none;
  }
  .ghost {
    opacity: 0.45;
  }
  @media (prefers-reduced-motion: no-preference) {
    [role='grid'] .star {
      animation: pulse 400ms ease-in-out 2;
    }
  }
  @media (forced-colors: active) {
    /* Here it is Black's piece that has the colour of text, and White's that has the ground's. */
    .stone ~ .label {
      --chalk: Canvas;
      --night: CanvasText;
    }
  }
  @keyframes pulse {
    50% {
      transform: scale(1.25);
    }
  }
`;
