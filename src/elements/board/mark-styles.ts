import { css } from 'lit';
import { undarkened } from '../shared/undarkened.js';

/** Whatever is drawn on a square, but the pieces. */
export const markStyles = undarkened(css`
  td > svg {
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
  td .star {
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
  td > .label {
    fill: var(--chalk);
    /* An outline keeps it readable on a gem's facets, an arrow and a host's colours. */
    stroke: var(--night);
    stroke-width: 11;
  }
  .stone:has(.white) ~ .label {
    fill: var(--night);
    stroke: var(--chalk);
  }
  td text,
  .overlay text {
    font:
      700 42px Arial,
      sans-serif;
    text-anchor: middle;
    paint-order: stroke;
  }
  /* An arrow must not hide them. */
  td > :is(.label, .brackets) {
    z-index: 1;
  }
  .overlay {
    fill: var(--cream);
    stroke-linejoin: round;
    & .parity {
      font-size: 30px;
    }
  }
  .arrow {
    stroke: var(--night);
    stroke-width: 9;
    paint-order: stroke;
  }
  .region {
    fill-opacity: 0.12;
    stroke: var(--cream);
    stroke-width: 5;
    &.odd {
      fill: var(--mark);
      fill-opacity: 0.24;
      stroke: var(--mark);
    }
    &.even {
      stroke-dasharray: 14 9;
    }
  }
  .ghost {
    opacity: 0.45;
  }
  @media (prefers-reduced-motion: no-preference) {
    [role='grid'] td > .star {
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
`);
