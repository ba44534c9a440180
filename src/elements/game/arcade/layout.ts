import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Round } from '../../../model/round.js';
import { icon } from '../../art/icons.js';
import { keys, rules } from '../rules.js';
import { board, guidebookLink, reviewScreen, scores, status, wordsOf } from '../shared-parts.js';
import type { View } from '../view.js';

function opponentControls(view: View, round: Round): TemplateResult {
  const { text, modes, controls } = view;
  const picked = (controls.dialog !== 'rules' && controls.dialog?.mode) || round.mode;
  const isOver = round.result !== null && view.endCard === 'ready';
  return html`<div class="controls">
    <span id="opponent">${text('opponent')}</span>
    <div class="segment" role="group" aria-labelledby="opponent" part="opponents">
      ${modes.map(
        (mode) =>
          html`<button aria-pressed=${mode === picked} @click=${() => controls.pickOpponent(mode)}>
            ${text(mode)}
          </button>`,
      )}
    </div>
    <button class="button ${isOver ? 'primary' : ''}" part="button" @click=${() => controls.help('restart')}>
      ${text('newGame')}
    </button>
    ${
      isOver && view.hasCoach
        ? html`<button class="button" part="button" @click=${() => controls.review()}>${text('review')}</button>`
        : nothing
    }
  </div>`;
}

function roundScreen(view: View, round: Round): TemplateResult {
  const words = wordsOf(view, round);
  return html`${scores(view, round, (side) => words.player(side))}
    ${keyed(round.transcript, status(view, round, words.turn))}
    ${board(view, round, round.steps.findLast(({ side }) => side === 'white')?.square)} ${opponentControls(view, round)}
    <div class="how" part="instructions">
      <h3>${view.text('rules')}</h3>
      ${rules(view)} ${keys(view)}
    </div>`;
}

export function arcadeView(view: View): TemplateResult {
  const { text, match } = view;
  const { screen, round } = match;
  return html`<div class="screen ${screen}" role="region" aria-label=${text('title')}>
    <div class="top">
      <h2 part="title"><small>${text('arcade')}</small> ${text('title')}</h2>
      ${
        screen === 'review'
          ? html`<button class="link" @click=${() => match.leaveReview()}>${icon('back')}${text('back')}</button>`
          : guidebookLink(view)
      }
      <slot name="actions"></slot>
    </div>
    ${screen === 'review' ? reviewScreen(view) : round && roundScreen(view, round)}
  </div>`;
}
