import { css, html, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import { disc } from './discs.js';
import { GEMS } from './gems.js';

/** The Nook is played with gems on wood, the Arcade with discs on felt. */
export type Edition = 'nook' | 'arcade';

/** One piece, as a square picture that needs only `pieceStyles` and a size. */
export const piece = (edition: Edition, side: Side): TemplateResult =>
  edition === 'nook' ? GEMS[side] : html`${disc(side)}`;

/** Without a host's colour, `--tint` and its mixes are invalid, and each facet falls back to its own shade. */
export const pieceStyles = css`
  .piece {
    --tint: var(--reversi-white-piece);
    --deep: color-mix(in srgb, var(--tint) 68%, #000);
    --shade: color-mix(in srgb, var(--tint) 85%, #000);
    --light: color-mix(in srgb, var(--tint) 78%, #fff);
    --glint: color-mix(in srgb, var(--tint) 48%, #fff);
    display: block;
    flex: none;
    color-scheme: only light;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .piece.black {
    --tint: var(--reversi-black-piece);
  }
  @media (forced-colors: active) {
    .piece > :not(.outline) {
      display: none;
    }
    .piece > .outline {
      fill: Canvas;
      stroke: CanvasText;
      stroke-width: 6;
      transform: scale(0.9);
      transform-origin: center;
    }
    .piece.black > .outline {
      fill: CanvasText;
    }
  }
`;
