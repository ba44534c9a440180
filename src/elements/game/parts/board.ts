import { html, type TemplateResult } from 'lit';
import type { Square } from '../../../engine/notation.js';
import type { Round } from '../../../model/round.js';
import { renderBoard, type BoardProps } from '../../board/bind.js';

interface RoundBoardProps extends Omit<BoardProps, 'game'> {
  round: Round;
  ringed?: Square;
  onLeave: () => void;
}

export function renderRoundBoard({ round, ringed, onLeave, ...props }: RoundBoardProps): TemplateResult {
  const { position, steps, hint, isPersonsTurn, result } = round;
  const game = { position, moves: steps, lastMove: { square: ringed } };
  // A tap out of turn does nothing, so it must not hold back the next.
  return html`<div class="stage" ?data-repeats=${!isPersonsTurn && !result} @focusout=${onLeave}>
    ${renderBoard({ ...props, game, hint: hint ?? undefined, isWaiting: !isPersonsTurn, onIllegal: props.onPlay })}
  </div>`;
}
