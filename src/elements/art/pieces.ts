import { css, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import { DISC_SVGS } from './discs.js';
import { GEM_SVGS } from './gems.js';

const PIECES = { gems: GEM_SVGS, discs: DISC_SVGS };

/** One piece, as a square picture that needs only `pieceStyles` and a size. */
export const renderPiece = (edition: Edition, side: Side): TemplateResult => PIECES[EDITIONS[edition].pieces][side];

/** `--tint` is a host's colour for the side. Without one, each piece keeps its own shades. */
export const pieceStyles = css`
  .piece {
    --tint: var(--reversi-white-piece);
    display: block;
    flex: none;
    color-scheme: only light;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .piece.black {
    --tint: var(--reversi-black-piece);
  }
  /* Dark Reader would make both sides dark. This gives a picture the colours of its own attributes back. */
  :is(.piece, .board, .picture) {
    & [data-darkreader-inline-fill] {
      fill: revert-layer !important;
    }
    & [data-darkreader-inline-stroke] {
      stroke: revert-layer !important;
    }
    & [data-darkreader-inline-stopcolor] {
      stop-color: revert-layer !important;
    }
  }
  @media (forced-colors: active) {
    .piece > :not(.outline) {
      display: none;
    }
    .piece > .outline {
      fill: Canvas;
      fill-opacity: 1;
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
