import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { opponent, type Side } from '../../engine/notation.js';
import type { Commentary } from './commentary.js';
import { scoreFor, type Study } from './study.js';

interface Graph {
  study: Study;
  words: Commentary;
  /** The side whose lead is drawn upwards. */
  top: Side;
  number: number;
  points: number[];
  exactLabel: string;
}

/** A lead of this many pieces reaches halfway up, so that a close game and a rout can both be read. */
const HALFWAY = 16;
const TICK_EVERY = 15;

/** A cross in a disc, 20 units wide, around the origin. */
export const CROSS: SVGTemplateResult = svg`<g class="cross"><circle r="9" /><path d="m-3-3 6 6m0-6-6 6" /></g>`;

/** Who stood better after each move. Both axes run from 0 to 100, and stretch with the box. */
export function graph({ study, words, top, number, points, exactLabel }: Graph): TemplateResult {
  const total = study.moves.length;
  const x = (at: number): number => (100 * at) / total;
  const y = (at: number): number => {
    const score = scoreFor(top, study.standings[at]?.score ?? 0);
    return 50 - (56 * score) / (Math.abs(score) + HALFWAY);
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
  const hasExact = exactFrom < known.length - 1;

  return html`<svg class="plot" role="img" aria-label=${words.summary}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${hasExact && exactFrom ? svg`<path class="rule" d="M${x(exactFrom)} 0v100" />` : nothing}
        ${half(top, 0)}${half(opponent(top), 50)}
        <path class="rule" d="M0 50h100" />
        <polyline class="estimated" points=${line(0, exactFrom + 1)} />
        <polyline points=${line(exactFrom)} />
        <path class="cursor" d="M${x(number)} 0v100" />
      </svg>
      ${points.map((at) => svg`<svg class="point" x="${x(at)}%" y="${y(at)}%">${CROSS}</svg>`)}
    </svg>
    <div class="labels" aria-hidden="true">
      <span>${words.ahead(top)}</span><span>${hasExact && y(total) >= 50 ? exactLabel : nothing}</span>
      <span>${words.ahead(opponent(top))}</span><span>${hasExact && y(total) < 50 ? exactLabel : nothing}</span>
    </div>
    <svg class="ticks" aria-hidden="true">
      ${[...study.positions.keys()]
        .filter((at) => at === total || (at % TICK_EVERY === 0 && total - at > total / 8))
        .map((at) => svg`<text x="${x(at)}%" y="1em">${at}</text>`)}
    </svg>`;
}
