import { html, nothing, type TemplateResult } from 'lit';
import { obstacleTo } from '../../../model/helps.js';
import { piece } from '../../art/pieces.js';
import type { RoundProps } from '../layout.js';
import { button } from '../parts/buttons.js';
import { sentences, type Words } from '../words.js';
import { helpButton, type HelpProps } from './help-button.js';

type EndCardProps = HelpProps & Pick<RoundProps, 'notice' | 'endCard' | 'canReview' | 'back'>;

export function endCard(props: EndCardProps, words: Words): TemplateResult {
  const { text, round, notice, endCard: stage, canReview, back, controls } = props;
  const { black, white } = round.position.count();
  const margin = black === white ? nothing : text('margin', { count: Math.abs(black - white) });
  return html`<div class="end ${stage}" part="end-card">
    <header>
      <div>
        <h3>${words.result}</h3>
        <p>${sentences(notice ?? words.earlyEnd, words.prize) || margin}</p>
      </div>
      <b class="final" role="img" aria-label=${words.score}>
        ${piece('nook', 'black')}${black}–${white}${piece('nook', 'white')}
      </b>
    </header>
    <div class="answers" ?inert=${stage !== 'ready'}>
      ${button(text('playAgain'), () => controls.help('restart'), 'primary')}
      ${obstacleTo('undo', round) ? nothing : helpButton('undo', props)}
      ${canReview ? button(text('review'), controls.review) : nothing} ${back && button(back.label, back.go)}
    </div>
  </div>`;
}
