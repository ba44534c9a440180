import { html, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import { renderPiece } from '../art/pieces.js';

/** Discs suit a club's page better than gems. */
export const DEFAULT_EDITION: Edition = 'arcade';

/** A side's piece on a small square of the board's colour, which keeps it visible on a page of any colour. */
export const renderPieceSwatch = (edition: Edition, side: Side): TemplateResult =>
  html`<span class="chip ${EDITIONS[edition].pieces}">${renderPiece(edition, side)}</span>`;

/**
 * Gives a tag a natural width that can shrink, as an image has. Without it, a size container vanishes from a parent
 * that shrinks to fit, and with a fixed width it overflows a grid or flex parent.
 */
export const INTRINSIC_WIDTH_SPACER = html`<svg class="sizer" width="400" height="0" aria-hidden="true"></svg>`;
