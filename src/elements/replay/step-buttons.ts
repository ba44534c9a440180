import { html, type TemplateResult } from 'lit';
import type { Cursor } from '../../study/cursor.js';

const WAYS = {
  first: { key: 'Home', arrow: 'M6 5v14M18 5l-7 7 7 7', from: (cursor: Cursor) => cursor.goTo(0) },
  previous: { key: 'ArrowLeft', arrow: 'm15 5-7 7 7 7', from: (cursor: Cursor) => cursor.previous() },
  next: { key: 'ArrowRight', arrow: 'm9 5 7 7-7 7', from: (cursor: Cursor) => cursor.next() },
  last: { key: 'End', arrow: 'M18 5v14M6 5l7 7-7 7', from: (cursor: Cursor) => cursor.goTo(Infinity) },
};

export type Way = keyof typeof WAYS;

export const arrow = (way: Way): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${WAYS[way].arrow} /></svg>`;

export interface StepButton {
  way: Way;
  label: string;
  cursor: Cursor;
  go(to: Cursor): void;
  /** Shown in place of the arrow. */
  content?: unknown;
  /** Where it leads, if not its way. */
  to?: Cursor;
}

/** One button of a stepper, with the classes `button` and its way. At an end it is dimmed, but keeps its focus. */
export function stepButton({
  way,
  label,
  cursor,
  go,
  content,
  to = WAYS[way].from(cursor),
}: StepButton): TemplateResult {
  return html`<button
    class="button ${way}"
    part="button"
    data-repeats
    aria-label=${label}
    aria-disabled=${to === cursor}
    @click=${() => go(to)}
  >
    ${content ?? arrow(way)}
  </button>`;
}

/** Takes Left, Right, Home and End as steps, and leaves other keys alone. The board uses these four for itself. */
export function stepByKey(event: KeyboardEvent, cursor: Cursor, go: (to: Cursor) => void): void {
  const way = Object.values(WAYS).find(({ key }) => key === event.key);
  if (!way || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(way.from(cursor));
}
