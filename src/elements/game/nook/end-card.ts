import { html, nothing, type TemplateResult } from 'lit';
import { helpRefusalOf } from '../../../model/helps.js';
import type { EndCardExtra } from '../../../plugins/plugin.js';
import { renderPiece } from '../../art/pieces.js';
import { renderBadge } from '../../menu/row.js';
import { joinSentences } from '../../shared/sentences.js';
import type { RoundControls, RoundProps } from '../layout.js';
import { renderButton } from '../parts/buttons.js';
import type { RoundDescriber } from '../words.js';
import { renderHelpButton, type HelpProps } from './help-button.js';

type EndCardProps = HelpProps & Pick<RoundProps, 'notice' | 'endCard' | 'extra' | 'canReview' | 'back'>;

function finalCount({ text, round: { position } }: EndCardProps, words: RoundDescriber): TemplateResult {
  const { black, white } = position.count();
  return html`<b class="final" role="img" aria-label=${words.score}>
    ${renderPiece('nook', 'black')}${text('countPair', { first: black, second: white })}${renderPiece('nook', 'white')}
  </b>`;
}

function extraBadge({ badge: shown, leadsTo, spoken }: EndCardExtra, controls: RoundControls): TemplateResult {
  if (!leadsTo) return html`<b class="final badge" role="img" aria-label=${spoken}>${renderBadge(shown)}</b>`;
  return html`<button class="final badge" @click=${() => controls.pickOpponent(leadsTo)}>
    ${renderBadge(shown)}
  </button>`;
}

export function renderEndCard(props: EndCardProps, words: RoundDescriber): TemplateResult {
  const { text, round, notice, endCard: stage, extra, canReview, back, controls } = props;
  const { black, white } = round.position.count();
  const margin = black === white ? nothing : text('margin', { count: Math.abs(black - white) });
  const count = text('countPair', { first: Math.max(black, white), second: Math.min(black, white) });
  return html`<div class="end ${stage}" part="end-card">
    <header>
      <div>
        <h3>${words.result} ${extra && count.replace(/\D/g, '\u2060$&\u2060')}</h3>
        <p>${joinSentences(notice ?? words.earlyEnd, words.prize, extra?.note) || margin}</p>
      </div>
      ${extra ? extraBadge(extra, controls) : finalCount(props, words)}
    </header>
    <div class="answers" ?inert=${stage !== 'ready'}>
      ${renderButton(extra?.nextRound ?? text('playAgain'), () => controls.help('restart'), 'primary')}
      ${helpRefusalOf('undo', round) ? nothing : renderHelpButton('undo', props)}
      ${canReview ? renderButton(text('review'), controls.review) : nothing}
      ${back && renderButton(back.label, back.go)}
    </div>
  </div>`;
}
