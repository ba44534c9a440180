import { css } from 'lit';
import { undarkened } from '../shared/undarkened.js';

export const styles = undarkened(css`
  :host {
    display: block;
    min-width: 0;
  }
  :host([hidden]) {
    display: none;
  }
  .board {
    /* Nothing of the page's own type or colour may reach in. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    display: block;
    position: relative;
    isolation: isolate;
    color-scheme: only light;
    touch-action: manipulation;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    --dot: var(--reversi-dot, #b8966a);
    --mark: var(--reversi-mark, #ffcf5c);
    --chalk: #fff;
    --cream: #fcefd6;
    --night: #0b100f;
  }
  /* The frame's gradient stays dark under forced dark. In a PDF, text outlined with it can come out as a block. */
  @media screen {
    .board {
      --night: url(#night) #0b100f;
    }
  }
  /* Black or white, whichever shows on a host's frame. */
  @supports (color: lch(from red calc(1 - l) 0 0)) {
    .board {
      --on-frame: lch(from var(--reversi-frame) calc((49.5 - l) * 999) 0 0);
    }
  }
  .arcade {
    --dot: var(--reversi-dot, #ffb938);
    --mark: var(--reversi-mark, #ffb938);
  }
  .sizer {
    display: block;
    width: 100%;
    height: auto;
  }
  .layers,
  .frame,
  .overlay,
  td > :not(.spoken),
  .piece {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .overlay,
  td > * {
    pointer-events: none;
  }
  .layers {
    container-type: inline-size;
  }
  .nook .frame {
    border-radius: 4.3%;
    box-shadow:
      0 1.25cqw 0 var(--reversi-frame, #8a5726),
      0 4cqw 5.5cqw #12070299;
  }
  .coordinates {
    font:
      700 27px Arial,
      sans-serif;
    text-anchor: middle;
    fill: var(--reversi-coordinates, var(--on-frame, #38200f));
  }
  .arcade .coordinates {
    font-weight: 400;
    fill: var(--reversi-coordinates, var(--on-frame, #a3b2ac));
  }
  @container (max-width: 260px) {
    .coordinates {
      font-size: 34px;
    }
  }
  @container (min-width: 520px) {
    .coordinates {
      font-size: 21px;
    }
  }
  table {
    position: absolute;
    inset: 4.75%;
    width: 90.5%;
    height: 90.5%;
    table-layout: fixed;
    border-spacing: 0;
  }
  td {
    position: relative;
    padding: 0;
    outline: 0;
  }
  td:has(.ghost) {
    cursor: pointer;
  }
  @media print, (forced-colors: active) {
    .nook .frame {
      box-shadow: none;
    }
  }
  @media (forced-colors: active) {
    .board {
      forced-color-adjust: none;
      --dot: CanvasText;
      --mark: Highlight;
      --chalk: CanvasText;
      --cream: CanvasText;
      --night: Canvas;
      --_cross: Canvas;
    }
    .frame > rect,
    .frame > path {
      fill: Canvas;
      stroke: CanvasText;
    }
    .board .coordinates {
      fill: CanvasText;
    }
  }
`);
