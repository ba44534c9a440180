import { html, nothing, type TemplateResult } from 'lit';
import { isHelpOffered } from '../../../model/helps.js';
import type { Mode } from '../../../model/modes.js';
import type { RoundProps } from '../layout.js';
import { renderButton } from '../parts/buttons.js';
import { renderKeyboardHelp, renderRules } from '../parts/rules.js';
import { renderScoreCards } from '../parts/scores.js';
import { renderStatusLine } from '../parts/status.js';
import { RoundDescriber } from '../words.js';

function opponentChoice({ text, opponents, controls }: Pick<RoundProps, 'text' | 'opponents' | 'controls'>): unknown {
  const option = (mode: Mode): TemplateResult =>
    html`<button aria-pressed=${mode === opponents.picked} @click=${() => controls.pickOpponent(mode)}>
      ${text(mode)}
    </button>`;
  return html`<span id="opponent">${text('opponent')}</span>
    <div class="segment" role="group" aria-labelledby="opponent" part="opponents">${opponents.modes.map(option)}</div>`;
}

export function renderArcadeRound(props: RoundProps): TemplateResult {
  const { text, edition, board, isStalled, canReview, controls } = props;
  const words = new RoundDescriber(text, edition, props.round);
  const isOver = props.round.result !== null && props.endCard === 'ready';
  const newGame = renderButton(text('newGame'), () => controls.help('restart'), isOver ? 'primary' : '');
  return html`${renderScoreCards(props, (side) => words.player(side))} ${renderStatusLine(props, words.turn)} ${board}
    <div class="controls">
      ${props.round.mode === 'opponent' ? nothing : opponentChoice(props)}
      ${isHelpOffered('restart', props.round) ? newGame : nothing}
      ${isOver && canReview ? renderButton(text('review'), controls.review) : nothing}
      ${isStalled ? renderButton(text('askAgain'), controls.askAgain, 'primary') : nothing}
    </div>
    <reversi-words></reversi-words>
    <div class="how" part="instructions">
      <h3>${text('rules')}</h3>
      ${renderRules(text, edition)} ${renderKeyboardHelp(text, 'folded')}
    </div>`;
}
