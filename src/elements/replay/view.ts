import { html, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import type { MoveTreeCursor } from '../../study/cursor.js';
import { nodeAndDescendants, replacedMove } from '../../study/tree.js';
import { renderPieceSwatch } from '../article/parts.js';
import { renderStepArrow, renderStepButton } from '../article/stepper.js';
import { joinSentences } from '../shared/sentences.js';
import type { ReplayDescriber } from './words.js';

type Go = (to: MoveTreeCursor) => void;

/** The most letters, in both names together, that leave room between them for whose turn it is. */
const SHORT_NAMES = 12;

export function renderPlayerScores(words: ReplayDescriber, cursor: MoveTreeCursor): TemplateResult {
  const count = cursor.position.count();
  const player = (side: Side): TemplateResult =>
    html`<span class="player ${side}">
      ${renderPieceSwatch(words.edition, side)} <bdi>${words.names[side]}</bdi> <b>${count[side]}</b>
    </span>`;
  const isShort = words.names.black.length + words.names.white.length <= SHORT_NAMES;
  return html`<p class="players ${isShort ? 'short' : ''}" part="players">
    ${player('black')} <small>${words.turn(cursor)}</small> ${player('white')}
  </p>`;
}

export function renderMoveComment(words: ReplayDescriber, cursor: MoveTreeCursor): TemplateResult {
  const { text } = words;
  const { node, isTrying, tried, triedCount } = cursor;
  const title = isTrying ? text('replayYourLine') : words.title(node);
  const body = isTrying
    ? joinSentences(...tried.slice(0, triedCount).map(({ square }) => square))
    : (node.comment ?? (!node.parent && text('replayIntro')));
  const comments = [text('replayIntro'), ...nodeAndDescendants(cursor.root).map((each) => each.comment ?? '')];
  const longest = comments.reduce((a, b) => (b.length > a.length ? b : a));
  return html`<div class="comment" part="comment" data-longest="60. a1 ${longest}">
    <p><b>${title}</b> <span dir="auto">${joinSentences(body)}</span> ${words.pass(cursor)}</p>
  </div>`;
}

/** While the reader tries moves, and at the end of a variation, Next becomes the way back. It stays one button, so that it keeps its focus. */
export function renderStepper({ text }: ReplayDescriber, cursor: MoveTreeCursor, go: Go): TemplateResult {
  const replaced = cursor.node.children.length ? undefined : replacedMove(cursor.node);
  const back = cursor.isTrying ? cursor.stopTrying() : replaced && cursor.goToNode(replaced);
  const label = text(back ? 'replayBack' : 'replayNext');
  const content = back ? label : [label, renderStepArrow('next')];
  return html`<div class="stepper">
    ${renderStepButton({ direction: 'first', label: text('replayFirst'), cursor, go })}
    ${renderStepButton({ direction: 'previous', label: text('replayPrevious'), cursor, go })}
    ${renderStepButton({ direction: 'next', label, cursor, go, content, to: back, isFilled: true })}
    ${renderStepButton({ direction: 'last', label: text('replayLast'), cursor, go })}
  </div>`;
}
