import { html, nothing, type TemplateResult } from 'lit';
import { isOffered } from '../../../model/helps.js';
import type { Mode } from '../../../model/modes.js';
import type { RoundProps } from '../layout.js';
import { button } from '../parts/buttons.js';
import { renderKeyboardHelp, rules } from '../parts/rules.js';
import { scores } from '../parts/scores.js';
import { status } from '../parts/status.js';
import { RoundWords } from '../words.js';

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
  const words = new RoundWords(text, edition, props.round);
  const isOver = props.round.result !== null && props.endCard === 'ready';
  const newGame = button(text('newGame'), () => controls.help('restart'), isOver ? 'primary' : '');
  return html`${scores(props, (side) => words.player(side))} ${status(props, words.turn)} ${board}
    <div class="controls">
      ${props.round.mode === 'opponent' ? nothing : opponentChoice(props)}
      ${isOffered('restart', props.round) ? newGame : nothing}
      ${isOver && canReview ? button(text('review'), controls.review) : nothing}
      ${isStalled ? button(text('askAgain'), controls.askAgain, 'primary') : nothing}
    </div>
    <reversi-words></reversi-words>
    <div class="how" part="instructions">
      <h3>${text('rules')}</h3>
      ${rules(text, edition)} ${renderKeyboardHelp(text, 'folded')}
    </div>`;
}
