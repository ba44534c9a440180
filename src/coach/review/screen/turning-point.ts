// What the two pages of a turning point have in common.
import { html, type TemplateResult } from 'lit';
import type { Square } from '../../../engine/notation.js';
import type { AnalysedGame, AnalysedMove } from '../review-game.js';
import { renderAdvantageGraph } from './graph.js';
import type { PageView, ReviewPageContext } from './page.js';
import { renderTurningPoints } from './point-list.js';

/** These pages open only once the review is finished. */
export const analysedMoveAt = ({ study }: ReviewPageContext, number: number): AnalysedMove =>
  (study.findings as AnalysedGame).moves[number - 1];

/** The move that Why shows beside a mistake. */
export const betterMove = ({ reason, best }: AnalysedMove): Square => reason?.better[0].square ?? best;

export function turningPointHeading(context: ReviewPageContext, number: number): Pick<PageView, 'title' | 'note'> {
  const { study, text, words } = context;
  const [index, total] = [study.points.indexOf(number), study.points.length];
  const colour = words.colour(analysedMoveAt(context, number).side);
  if (index < 0) return { title: words.place(number), note: [colour] };
  return { title: text('reviewPoint', { number: index + 1, total }), note: [text('reviewAt', { number }), colour] };
}

/** Where the move lies in the game, for a screen with room to spare. */
export const renderGameOverview = (context: ReviewPageContext, number: number): TemplateResult =>
  html`<div class="overview">
    ${renderAdvantageGraph(context, number, { onTap: context.go.steps })}${renderTurningPoints(context, number)}
  </div>`;
