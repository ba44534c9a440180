import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { otherSide, type Side } from '../../../engine/notation.js';
import { scoreForSide } from '../review-session.js';
import type { ReviewPageContext } from './page.js';

/** A lead of this many pieces reaches halfway up, so that a close game and a rout can both be read. */
const HALFWAY = 16;
const TICK_EVERY = 15;

const CROSS = svg`<circle r="9" /><path d="m-3-3 6 6m0-6-6 6" />`;

/** Both axes run from 0 to 100, and stretch with the box. */
function plot({ study, words }: ReviewPageContext, top: Side, current?: number): TemplateResult {
  const total = study.game.moves.length;
  const x = (at: number): number => (100 * at) / total;
  const y = (at: number): number => {
    const score = scoreForSide(top, study.standings[at]?.score ?? 0);
    return 50 - (52 * score) / (Math.abs(score) + HALFWAY);
  };
  const known = [...study.standings.keys()];
  const exactFrom = study.standings.findLastIndex((standing) => !standing?.exact) + 1;
  const line = (from: number, to?: number): string =>
    known
      .slice(from, to)
      .map((at) => `${x(at)},${y(at)}`)
      .join(' ');
  const area = `0,50 ${line(0)} ${x(Math.max(0, known.length - 1))},50`;
  const half = (side: Side, from: number): SVGTemplateResult =>
    svg`<svg y=${from} height="50" viewBox="0 ${from} 100 50" preserveAspectRatio="none">
      <polygon class=${side} points=${area} />
    </svg>`;

  return html`<svg class="plot" role="img" aria-label=${words.graph}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${half(top, 0)}${half(otherSide(top), 50)}
        <path class="rule" d="M0 50h100${study.exactFrom > 0 ? `M${x(study.exactFrom)} 0v100` : ''}" />
        <polyline class="estimated" points=${line(0, exactFrom + 1)} />
        <polyline points=${line(exactFrom)} />
        ${current === undefined ? nothing : svg`<path class="cursor" d="M${x(current)} 0v100" />`}
      </svg>
      ${study.points.map((at) => svg`<svg class="point" x="${x(at)}%" y="${y(at)}%">${CROSS}</svg>`)}
    </svg>
    <svg class="ticks" aria-hidden="true">
      ${[...study.positions.keys()]
        .filter((at) => at === total || (at % TICK_EVERY === 0 && total - at > total / 8))
        .map((at) => svg`<text x="${x(at)}%" y="1em">${at}</text>`)}
    </svg>`;
}

interface Handlers {
  onTap(number: number): void;
  onDrag?(number: number): void;
}

/** Who stood better after each move. Its labels stay outside the plot, where they can cover nothing. */
export function renderAdvantageGraph(
  context: ReviewPageContext,
  current: number | undefined,
  { onTap, onDrag }: Handlers,
): TemplateResult {
  const { study, text, words } = context;
  const top = study.learner ?? 'black';
  const numberAt = ({ currentTarget, clientX }: MouseEvent): number => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return Math.round(((clientX - left) / width) * study.game.moves.length);
  };
  const isAnyExact = study.exactFrom >= 0 && study.exactFrom < study.game.moves.length;
  const exact = isAnyExact && text('reviewExactFrom', { number: study.exactFrom + 1 });
  // eslint-disable-next-line lit-a11y/click-events-have-key-events -- Keys have the slider of Step through.
  const area = html`<div
    class="graph"
    ?data-repeats=${!!onDrag}
    @click=${(event: MouseEvent) => onTap(numberAt(event))}
    @pointermove=${(event: MouseEvent) => event.buttons === 1 && onDrag?.(numberAt(event))}
  >
    ${plot(context, top, current)}
  </div>`;
  return html`<div class="labels" aria-hidden="true">
      <span>↑ ${words.ahead(top)}</span><span>↓ ${words.ahead(otherSide(top))}</span><span>${exact || nothing}</span>
    </div>
    ${area}`;
}
