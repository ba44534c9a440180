import { html, type TemplateResult } from 'lit';
import type { MoveTreeCursor } from '../../study/cursor.js';
import type { MoveNode } from '../../study/tree.js';

const DIRECTIONS = {
  first: { key: 'Home', arrow: 'M6 5v14M18 5l-7 7 7 7', from: (cursor: MoveTreeCursor) => cursor.goTo(0) },
  previous: { key: 'ArrowLeft', arrow: 'm15 5-7 7 7 7', from: (cursor: MoveTreeCursor) => cursor.previous() },
  next: { key: 'ArrowRight', arrow: 'm9 5 7 7-7 7', from: (cursor: MoveTreeCursor) => cursor.next() },
  last: { key: 'End', arrow: 'M18 5v14M6 5l7 7-7 7', from: (cursor: MoveTreeCursor) => cursor.goTo(Infinity) },
};

export type StepDirection = keyof typeof DIRECTIONS;

export const renderStepArrow = (direction: StepDirection): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${DIRECTIONS[direction].arrow} /></svg>`;

export interface StepButton {
  direction: StepDirection;
  label: string;
  cursor: MoveTreeCursor;
  go(to: MoveTreeCursor): void;
  /** Shown in place of the arrow. */
  content?: unknown;
  /** Where it leads, if not in its direction. */
  to?: MoveTreeCursor;
  isFilled?: boolean;
}

/** One button of a stepper, with the classes `button` and its direction. At an end it is dimmed, but keeps its focus. */
export function renderStepButton({
  direction,
  label,
  cursor,
  go,
  content,
  isFilled,
  to = DIRECTIONS[direction].from(cursor),
}: StepButton): TemplateResult {
  return html`<button
    class="button ${direction} ${isFilled ? 'filled' : ''}"
    part="button"
    data-repeats
    aria-label=${label}
    aria-disabled=${to === cursor}
    @click=${() => go(to)}
  >
    ${content ?? renderStepArrow(direction)}
  </button>`;
}

/** Takes Left, Right, Home and End as steps, and Down and Up to a move's variations. The board uses these for itself. */
export function onStepKey(event: KeyboardEvent, cursor: MoveTreeCursor, go: (to: MoveTreeCursor) => void): void {
  const to =
    Object.values(DIRECTIONS)
      .find(({ key }) => key === event.key)
      ?.from(cursor) ?? variationFor(event.key, cursor);
  if (!to || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(to);
}

/** Undefined where there is none, so that the key scrolls the page. */
function variationFor(key: string, cursor: MoveTreeCursor): MoveTreeCursor | undefined {
  const { isTrying } = cursor;
  let { node } = cursor;
  // Up leaves a variation from any of its moves.
  while (key === 'ArrowUp' && node.parent?.children[0] === node) node = node.parent;
  const siblings = (!isTrying && node.parent?.children) || [];
  const stride = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : NaN;
  const sibling = siblings[siblings.indexOf(node) + stride] as MoveNode | undefined;
  return sibling && cursor.goToNode(sibling);
}
