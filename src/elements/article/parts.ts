import { html, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import { EDITIONS, type Edition } from '../../model/editions.js';
import { piece } from '../art/pieces.js';

/** Discs suit a club's page better than gems. */
export const DEFAULT_EDITION: Edition = 'arcade';

/** A side's piece on a small square of the board's colour, which keeps it visible on a page of any colour. */
export const chip = (edition: Edition, side: Side): TemplateResult =>
  html`<span class="chip ${EDITIONS[edition].pieces}">${piece(edition, side)}</span>`;

export const errorBox = (title: string, cause: string): TemplateResult =>
  html`<p class="error" part="error"><b>${title}</b> ${cause}</p>`;
