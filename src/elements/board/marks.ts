import { html, type TemplateResult } from 'lit';
import type { Mark } from '../../model/marks.js';
import { DASHED_RING, lettering, RING, STAR } from '../art/marks.js';
import { CROSS, plate, TICK } from '../art/verdicts.js';

const BADGES = { star: STAR, cross: CROSS, tick: TICK };

const asBadge = (picture: TemplateResult): TemplateResult =>
  html`${RING}<svg class="badge" overflow="visible" viewBox="0 0 100 100" aria-hidden="true">
      <g transform="translate(46 -16) scale(.7)">${picture}</g>
    </svg>`;

export function renderMark({ shape, label = '' }: Mark, isOnPiece: boolean): TemplateResult {
  if (shape === 'ring') return DASHED_RING;
  if (shape === 'label') return lettering(label);
  if (shape === 'plate') return plate(label);
  return isOnPiece ? asBadge(BADGES[shape]) : BADGES[shape];
}
