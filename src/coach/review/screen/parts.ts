import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../../engine/replay.js';

/** A text with the squares that it names in bold. */
export const withSquares = (text: string): unknown[] =>
  text.split(/\b([a-h][1-8])\b/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));

/** One of the board's marks, on a square's colour. */
export const chip = (mark: TemplateResult): TemplateResult => html`<i class="chip">${mark}</i>`;

interface Action {
  label: string;
  /** Without it the button is dimmed, but keeps its focus. */
  act?: (() => void) | false;
  look?: string;
}

export const action = ({ label, act, look = '' }: Action): TemplateResult =>
  html`<button class="button ${look}" aria-disabled=${!act} @click=${act || nothing}>${label}</button>`;

interface MoveRow {
  line: readonly Step[];
  /** How many of its moves are on the board. */
  shown: number;
  label(step: Step): string;
  /** Shows so many of its moves. */
  show(count: number): void;
}

const STRIDES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** A line's moves as buttons, the first side's in bold. It is one Tab stop, and the arrows step along it. */
export function moveRow({ line, shown, label, show }: MoveRow): TemplateResult {
  const onKey = (event: KeyboardEvent, from: number): void => {
    const stride = STRIDES[event.key];
    if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = Math.min(Math.max(from + stride, 0), line.length - 1);
    const button = (event.currentTarget as Element).parentElement?.children[to] as HTMLElement;
    button.focus();
    show(to + 1);
  };
  const button = (step: Step, index: number): TemplateResult =>
    html`<button
      class=${step.side === line[0].side ? 'own' : ''}
      tabindex=${index === Math.max(shown - 1, 0) ? 0 : -1}
      aria-current=${index === shown - 1}
      aria-label=${label(step)}
      @click=${() => show(index + 1)}
      @keydown=${(event: KeyboardEvent) => onKey(event, index)}
    >
      ${step.square}
    </button>`;
  return html`<div class="moves ${line.length > 6 ? 'long' : ''}" data-repeats>${line.map(button)}</div>`;
}
