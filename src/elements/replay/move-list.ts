import { html, nothing, type TemplateResult } from 'lit';
import type { MoveTreeCursor } from '../../study/cursor.js';
import { alternativesTo, mainLineFrom, nodeAndDescendants, type MoveNode } from '../../study/tree.js';
import { annotatedMoveName, type ReplayDescriber } from './words.js';

/** The list is one Tab stop, at the current move, and one more for each variation that replaces that move. */
export function renderMoveList(
  words: ReplayDescriber,
  cursor: MoveTreeCursor,
  go: (to: MoveTreeCursor) => void,
): TemplateResult {
  const { text } = words;
  const current = cursor.node.parent ? cursor.node : cursor.root.children[0];
  const tabStops = current === current.parent?.children[0] ? current.parent.children : [current];

  const button = (node: MoveNode): TemplateResult =>
    html`<button
      class=${node === current ? 'current' : ''}
      part="move"
      tabindex=${tabStops.includes(node) ? 0 : -1}
      aria-current=${node === cursor.node ? 'step' : nothing}
      aria-label=${words.listLabel(node) ?? nothing}
      @click=${() => go(cursor.goToNode(node))}
    >
      <small>${node.depth}</small> <span class=${node.comment ? 'commented' : ''}>${annotatedMoveName(node)}</span>
    </button>`;

  const variation = (replaced: MoveNode, first: MoveNode): TemplateResult =>
    html`<div
      class="variation"
      part="variation"
      role="group"
      aria-label=${text('replayInsteadOf', { move: `${replaced.depth} ${replaced.move?.square}` })}
    >
      <i aria-hidden="true">${text('replayInstead')}</i>${line(first)}
    </div>`;

  const line = (first: MoveNode): unknown[] =>
    mainLineFrom(first).map((node) => [
      button(node),
      node === node.parent?.children[0] ? alternativesTo(node).map((each) => variation(node, each)) : [],
    ]);

  return html`<div class="moves" part="moves" role="toolbar" aria-label=${text('replayMoves')}>
    ${line(cursor.root.children[0])}
  </div>`;
}

/** Every comment, for paper. */
export const renderPrintComments = (words: ReplayDescriber, root: MoveNode): TemplateResult =>
  html`<div class="printed">
    ${nodeAndDescendants(root).map((node) =>
      node.comment ? html`<p><b>${words.title(node)}</b> <span dir="auto">${node.comment}</span></p>` : nothing,
    )}
  </div>`;

/** Brings the current move into the list's view, and takes the focus along if it is there. The page stays still. */
export function scrollToCurrentMove(root: ShadowRoot): void {
  const list = root.querySelector<HTMLElement>('.moves');
  const move = list?.querySelector<HTMLElement>('.current');
  if (!list || !move) return;
  if (list.contains(root.activeElement)) move.focus({ preventScroll: true });
  const spare = list.clientHeight - move.offsetHeight;
  const top = move.offsetTop - list.scrollTop;
  // The variations of a move are in the row under it.
  const below = move.nextElementSibling?.matches('.variation') ? move.offsetHeight : 0;
  if (top < 0 || top + below > spare) list.scrollTop = move.offsetTop - spare / 2;
}
