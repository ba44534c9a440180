import { html, svg, type TemplateResult } from 'lit';

export interface ChartPoint {
  accuracy: number;
  /** The day, in words. */
  day: string;
}

/** Beyond this many, dots would run together. */
const MOST_DOTS = 40;

/** Accuracy from game to game, the oldest first. The lines are stretched to fit, and the dots stay round. */
export function renderAccuracyChart(points: ChartPoint[], label: string): TemplateResult {
  const floor = points.some(({ accuracy }) => accuracy < 50) ? 0 : 50;
  const spots = points.map(({ accuracy }, index) => ({
    x: points.length > 1 ? (100 * index) / (points.length - 1) : 100,
    y: (100 * (100 - accuracy)) / (100 - floor),
  }));
  const dots = spots
    .slice(spots.length > MOST_DOTS ? -1 : 0)
    .map(({ x, y }) => svg`<circle cx="${x}%" cy="${y}%" r="3" />`);
  const [first, last] = [points[0], points[points.length - 1]];
  return html`<div class="chart" role="img" aria-label=${label}>
    <div class="scale"><span>100</span><span>${50 + floor / 2}</span><span>${floor}</span></div>
    <svg>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
        <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
        <path d="M${spots.map(({ x, y }) => `${x} ${y}`).join('L')}" />
      </svg>
      ${dots}
    </svg>
    <b>${last.accuracy}</b>
    <div class="days"><span>${first.day === last.day ? '' : first.day}</span><span>${last.day}</span></div>
  </div>`;
}
