import { html, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import { piece } from '../art/pieces.js';
import { PAUSE } from '../shared/pause.js';
import type { View } from './view.js';

const RULES = [
  ['rulePlace', [null, 'white', 'black']],
  ['ruleFlip', ['black', 'black', 'black']],
  ['ruleWin', ['black', 'black', 'white']],
] as const;

export function rules({ text, settings }: View): TemplateResult {
  const cell = (side: Side | null): TemplateResult => (side ? piece(settings.edition, side) : html`<i></i>`);
  return html`<ol class="rules">
    ${RULES.map(
      ([rule, line]) =>
        html`<li>
          <span class="line">${line.map(cell)}</span>
          <span><b>${text(`${rule}Title`)}</b>${PAUSE} ${text(rule)}</span>
        </li>`,
    )}
  </ol>`;
}

export function keys({ text }: View, isOpen = false): TemplateResult {
  const rows = [
    [text('keyArrows'), 'keyArrowsDoes'],
    [text('keyPlay'), 'keyPlayDoes'],
    [text('keyEnds'), 'keyEndsDoes'],
    ['A–H, 1–8', 'keyJumpDoes'],
    ['M', 'keyLegalDoes'],
    ['L', 'keyLastDoes'],
    ['S', 'keyScoreDoes'],
    ['R', 'keyRowDoes'],
    ['?', 'keyRulesDoes'],
  ] as const;
  return html`<details ?open=${isOpen}>
    <summary>${text('keys')}</summary>
    <ul class="keys">
      ${rows.map(([key, does]) => html`<li><kbd>${key}</kbd>${PAUSE} <span>${text(does)}</span>${PAUSE}</li>`)}
    </ul>
  </details>`;
}
