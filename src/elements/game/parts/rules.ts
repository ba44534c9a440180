import { html, type TemplateResult } from 'lit';
import type { Side } from '../../../engine/notation.js';
import type { Edition } from '../../../model/editions.js';
import { renderPiece } from '../../art/pieces.js';
import { SPOKEN_PAUSE } from '../../shared/pause.js';
import type { GameText } from '../texts.js';

const RULES = [
  ['rulePlace', [null, 'white', 'black']],
  ['ruleFlip', ['black', 'black', 'black']],
  ['ruleWin', ['black', 'black', 'white']],
] as const;

export function renderRules(text: GameText, edition: Edition): TemplateResult {
  const cell = (side: Side | null): TemplateResult => (side ? renderPiece(edition, side) : html`<i></i>`);
  return html`<ol class="rules">
    ${RULES.map(
      ([rule, line]) =>
        html`<li>
          <span class="line">${line.map(cell)}</span>
          <span><b>${text(`${rule}Title`)}</b>${SPOKEN_PAUSE} ${text(rule)}</span>
        </li>`,
    )}
  </ol>`;
}

export function renderKeyboardHelp(text: GameText, state: 'folded' | 'unfolded'): TemplateResult {
  const rows = [
    [text('keyArrows'), 'keyArrowsDoes'],
    [text('keyPlay'), 'keyPlayDoes'],
    [text('keyEnds'), 'keyEndsDoes'],
    ['A–H, 1–8', 'keyJumpDoes'],
    ['M', 'keyLegalDoes'],
    ['L', 'keyLastDoes'],
    ['S', 'keyScoreDoes'],
    ['R', 'keyRowDoes'],
    ['V', 'keyColumnDoes'],
    ['X', 'keyDiagonalsDoes'],
    ['O', 'keyOverviewDoes'],
    ['W', 'keyWhatIfDoes'],
    ['?', 'keyRulesDoes'],
  ] as const;
  return html`<details ?open=${state === 'unfolded'}>
    <summary>${text('keys')}</summary>
    <ul class="keys">
      ${rows.map(([key, does]) => html`<li><kbd>${key}</kbd>${SPOKEN_PAUSE} <span>${text(does)}</span>${SPOKEN_PAUSE}</li>`)}
    </ul>
  </details>`;
}
