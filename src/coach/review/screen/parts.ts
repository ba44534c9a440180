import { html, nothing, type TemplateResult } from 'lit';

/** A text with the squares that it names in bold. */
export const withBoldSquares = (text: string): unknown[] =>
  text.split(/\b([a-h][1-8])\b/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));

/** One of the board's marks, on a square's colour. */
export const renderMarkSwatch = (mark: TemplateResult): TemplateResult => html`<i class="chip">${mark}</i>`;

interface Action {
  label: string;
  /** Without it the button is dimmed, but keeps its focus. */
  act?: (() => void) | false;
  look?: string;
}

export const renderActionButton = ({ label, act, look = '' }: Action): TemplateResult =>
  html`<button class="button ${look}" aria-disabled=${!act} @click=${act || nothing}>${label}</button>`;
