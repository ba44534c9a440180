import { css } from 'lit';

/** The look. The palette is the game's, so each edition and a host's theme carry over. */
export const styles = css`
  .review {
    --focus: var(--ink);
    --black: color-mix(in srgb, var(--reversi-black-piece, #f0303f) 34%, var(--paper));
    --white: color-mix(in srgb, var(--reversi-white-piece, #3a9fff) 42%, var(--paper));
    color: var(--ink);
  }
  .nook .sheet {
    background: linear-gradient(var(--sheet) 40%, color-mix(in srgb, var(--sheet) 72%, var(--edge)));
    box-shadow: 0 -6px 20px #12070259;
  }
  .arcade {
    --black: color-mix(in srgb, var(--chip) 88%, var(--ink));
    --white: color-mix(in srgb, var(--ink) 42%, var(--paper));
    & .sheet {
      background: var(--sheet);
    }
    & .button {
      border: 1.5px solid #7b8b85;
      box-shadow: none;
    }
  }
  h3 {
    font: 700 1.0625em/1.3 var(--serif);
  }
  .verdict h3 {
    font-size: clamp(1.0625em, 0.5em + 3cqw, 1.1875em);
    outline: 0;
  }
  p,
  .key,
  .points span,
  label {
    font-size: 0.8125em;
    color: var(--ink-soft);
  }
  .standing {
    min-height: 1.3em;
    font-weight: 600;
  }
  .key {
    color: inherit;
    & span {
      display: flex;
      align-items: center;
      gap: 0.4em;
    }
    & i {
      width: 1.75em;
      height: 1.75em;
      border-radius: 0.45em;
      background: var(--chip);
      color: var(--reversi-mark, var(--accent));
      fill: currentColor;
      forced-color-adjust: none;
    }
    & svg {
      scale: 1.3;
    }
    & .ring::before {
      content: '';
      display: block;
      height: 72%;
      margin: 14%;
      border: 0.12em solid;
      border-radius: 50%;
      box-sizing: border-box;
    }
    & b {
      min-width: 1.3em;
    }
  }
  .cross {
    fill: var(--action);
    stroke: var(--paper);
    stroke-width: 1.8;
    stroke-linecap: round;
  }
  .plot {
    border: 1px solid var(--edge);
    border-radius: 0.625em;
    background: var(--paper);
    overflow: visible;
    & > :first-child * {
      vector-effect: non-scaling-stroke;
    }
  }
  .graph:has(+ :focus-visible) .plot {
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
  .point,
  .ticks {
    overflow: visible;
  }
  .labels span,
  .ticks {
    font-size: min(0.75em, 5cqw);
    font-weight: 600;
    color: var(--ink-soft);
  }
  .labels span {
    /* Stays legible where the line runs under it. */
    -webkit-text-stroke: 0.3em var(--paper);
    paint-order: stroke;
  }
  .labels :nth-child(even) {
    text-align: end;
  }
  .ticks {
    width: 100%;
    height: 1.4em;
    fill: currentColor;
    text-anchor: middle;
    & :first-of-type {
      text-anchor: start;
    }
    & :last-of-type {
      text-anchor: end;
    }
  }
  .steps {
    & .button {
      min-width: 0;
      padding: 0;
    }
    & b {
      font-size: clamp(0.8125em, 4.2cqw, 0.9375em);
    }
  }
  [aria-disabled='true'] {
    cursor: default;
    & .icon {
      opacity: 0.35;
    }
  }
  .points {
    margin-top: 0.9em;
    & ol {
      margin-top: 0.2em;
      padding: 0;
      list-style: none;
    }
    & button,
    & label,
    & p {
      width: 100%;
      min-height: 2.75em;
      align-content: center;
    }
    & button {
      padding: 0.25em 0.6em 0.25em 0.45em;
      border-radius: 0.75em;
      text-align: start;
    }
    & [aria-current='true'] {
      background: var(--paper);
      box-shadow: inset 0 0 0 2px var(--action);
    }
    & i {
      width: 2em;
      border-radius: 1em;
      background: var(--action);
      color: var(--paper);
      font: 700 0.8125em/2 var(--sans);
      text-align: center;
    }
    & b {
      flex: 1;
      font-size: 0.9375em;
    }
  }
  progress {
    flex: 1;
    min-width: 4em;
    accent-color: var(--action);
  }
  @media (forced-colors: active) {
    .review {
      --ink: CanvasText;
      --ink-soft: CanvasText;
      --edge: CanvasText;
      --paper: Canvas;
      --action: Highlight;
      --black: GrayText;
      --white: GrayText;
    }
    .sheet {
      border: 1px solid;
    }
    .points i {
      forced-color-adjust: none;
    }
    .points [aria-current='true'] {
      border: 3px solid Highlight;
    }
  }
`;
