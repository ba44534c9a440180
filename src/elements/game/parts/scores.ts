import { html, nothing, type TemplateResult } from 'lit';
import type { Side } from '../../../engine/notation.js';
import { renderPiece } from '../../art/pieces.js';
import type { RoundProps } from '../layout.js';
import { RoundDescriber } from '../words.js';

type ScoreProps = Pick<RoundProps, 'text' | 'edition' | 'round' | 'count'>;

/** A card for each side. The one to move, or the winner, is outlined and tagged. */
export function renderScoreCards(
  { text, edition, round, count }: ScoreProps,
  nameOf: (side: Side) => string,
): TemplateResult {
  const words = new RoundDescriber(text, edition, round);
  const tagOf = (side: Side): string => {
    if (round.result) return text('winnerTag');
    return text(side === round.human ? 'yourTurnTag' : 'toMoveTag');
  };
  const card = (side: Side): TemplateResult => {
    const isOn = side === (round.result ?? round.position.turn);
    return html`<div class="card ${isOn ? 'on' : ''}" part="score">
      ${renderPiece(edition, side)}
      <span class="name">${nameOf(side)}</span>
      <span class="side">${round.human ? words.side(side) : nothing}</span>
      <b>${count[side]}</b>
      <em>${isOn ? tagOf(side) : nothing}</em>
    </div>`;
  };
  return html`<div class="scores">${card('black')}${card('white')}</div>`;
}
