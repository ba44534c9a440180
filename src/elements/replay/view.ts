import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../engine/notation.js';
import type { Step } from '../../engine/replay.js';
import type { Cursor } from '../../study/cursor.js';
import { chip } from '../article/parts.js';
import { sentences } from '../shared/sentences.js';
import { arrow, stepButton } from '../article/stepper.js';
import type { ReplayWords } from './words.js';

type Go = (to: Cursor) => void;

/** The most letters, in both names together, that leave room between them for whose turn it is. */
const SHORT_NAMES = 12;

export function players(words: ReplayWords, cursor: Cursor): TemplateResult {
  const count = cursor.position.count();
  const player = (side: Side): TemplateResult =>
    html`<span class="player ${side}">
      ${chip(words.edition, side)} <bdi>${words.names[side]}</bdi> <b>${count[side]}</b>
    </span>`;
  const isShort = words.names.black.length + words.names.white.length <= SHORT_NAMES;
  return html`<p class="players ${isShort ? 'short' : ''}" part="players">
    ${player('black')} <small>${words.turn(cursor)}</small> ${player('white')}
  </p>`;
}

export function comment(words: ReplayWords, cursor: Cursor): TemplateResult {
  const { text } = words;
  const { step, lastMove, isTrying, tried, triedCount } = cursor;
  const title = isTrying ? text('replayYourLine') : lastMove && `${step}. ${lastMove.square}`;
  const body = isTrying
    ? sentences(...tried.slice(0, triedCount).map(({ square }) => square))
    : (words.comment(step) ?? (!step && text('replayIntro')));
  const comments = [text('replayIntro'), ...Object.values(words.game.comments ?? {})];
  const longest = comments.reduce((a, b) => (b.length > a.length ? b : a));
  return html`<div class="comment" part="comment" data-longest="60. a1 ${longest}">
    <p><b>${title}</b> <span dir="auto">${sentences(body)}</span> ${words.pass(cursor)}</p>
  </div>`;
}

/** While the reader tries moves, Next becomes the way back. It stays one button, so that it keeps its focus. */
export function stepper({ text }: ReplayWords, cursor: Cursor, go: Go): TemplateResult {
  const label = text(cursor.isTrying ? 'replayBack' : 'replayNext');
  const content = cursor.isTrying ? label : [label, arrow('next')];
  return html`<div class="stepper">
    ${stepButton({ direction: 'first', label: text('replayFirst'), cursor, go })}
    ${stepButton({ direction: 'previous', label: text('replayPrevious'), cursor, go })}
    ${stepButton({ direction: 'next', label, cursor, go, content, to: cursor.isTrying ? cursor.stopTrying() : cursor.next() })}
    ${stepButton({ direction: 'last', label: text('replayLast'), cursor, go })}
  </div>`;
}

/** The list is one Tab stop, at the current move. */
export function moveList(words: ReplayWords, cursor: Cursor, go: Go): TemplateResult {
  const item = ({ square }: Step, index: number): TemplateResult => {
    const step = index + 1;
    const isCommented = words.comment(step) !== undefined;
    return html`<button
      part="move"
      tabindex=${step === Math.max(cursor.step, 1) ? 0 : -1}
      aria-current=${step === cursor.step ? 'step' : nothing}
      aria-label=${isCommented ? words.text('replayCommented', { move: `${step} ${square}` }) : nothing}
      @click=${() => go(cursor.goTo(step))}
    >
      <small>${step}</small> <span class=${isCommented ? 'commented' : ''}>${square}</span>
    </button>`;
  };
  return html`<div class="moves" part="moves" role="toolbar" aria-label=${words.text('replayMoves')}>
    ${cursor.mainLine.map(item)}
  </div>`;
}

/** Brings the current move into the list's view, and takes the focus along if it is there. The page stays still. */
export function followInList(root: ShadowRoot): void {
  const list = root.querySelector<HTMLElement>('.moves');
  const move = list?.querySelector<HTMLElement>('[tabindex="0"]');
  if (!list || !move) return;
  if (list.contains(root.activeElement)) move.focus({ preventScroll: true });
  const spare = list.clientHeight - move.offsetHeight;
  const top = move.offsetTop - list.scrollTop;
  if (top < 0 || top > spare) list.scrollTop = move.offsetTop - spare / 2;
}
