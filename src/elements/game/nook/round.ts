import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PlayedMove } from '../../../engine/replay.js';
import { isHelpOffered } from '../../../model/helps.js';
import { HELPS, type Help } from '../../../model/prices.js';
import { renderPiece } from '../../art/pieces.js';
import type { RoundProps } from '../layout.js';
import { renderButton } from '../parts/buttons.js';
import { renderScoreCards } from '../parts/scores.js';
import { renderStatusLine } from '../parts/status.js';
import { RoundDescriber } from '../words.js';
import { renderEndCard } from './end-card.js';
import { renderHelpButton } from './help-button.js';

const MOVES_LISTED = 8;

function moveList(title: string, steps: readonly PlayedMove[], words: RoundDescriber): TemplateResult {
  const first = Math.max(steps.length + (steps.length % 2) - MOVES_LISTED, 0);
  const item = ({ side, square }: PlayedMove, index: number): TemplateResult =>
    html`<li>
      <small>${first + index + 1}</small>${renderPiece('nook', side)}<span class="spoken">${words.side(side)}</span>
      ${square}
    </li>`;
  return html`<div class="log" part="moves">
    <h3>${title}</h3>
    <ol>
      ${steps.slice(first).map(item)}
    </ol>
  </div>`;
}

function statusAndHelps(props: RoundProps): TemplateResult {
  const { text, round, isStalled, controls } = props;
  const place = text(round.position.turn === 'black' ? 'placeRuby' : 'placeSapphire');
  // There is no hint to be had on the opponent's turn, so its place is free.
  const control = (help: Help): unknown => {
    if (help === 'hint' && isStalled) return renderButton(text('askAgain'), controls.askAgain, 'primary');
    return isHelpOffered(help, round) ? renderHelpButton(help, props) : nothing;
  };
  return html`<div class="play">
    ${renderStatusLine(props, round.hint ? text('tryMove', { square: round.hint }) : place)}
    <div class="helps">${HELPS.map(control)}</div>
  </div>`;
}

export function renderNookRound(props: RoundProps): TemplateResult {
  const { text, edition, board } = props;
  const { result, steps } = props.round;
  const words = new RoundDescriber(text, edition, props.round);
  const cards = renderScoreCards(props, (side) => words.playerAndLevel(side));
  // The scores are keyed, since centred text that changes in place counts as a layout shift.
  // Board in words comes before the board, or a touch screen reader would be 64 swipes away from it.
  return html`${keyed(result, cards)}<reversi-words></reversi-words>${board}
    <div class="sheet" part="sheet">
      ${result && props.endCard !== 'waiting' ? renderEndCard(props, words) : statusAndHelps(props)}
      ${moveList(text('latestMoves'), steps, words)}
    </div>`;
}
