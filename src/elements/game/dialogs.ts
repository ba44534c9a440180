import { html, nothing, type TemplateResult } from 'lit';
import { priceOf } from '../../model/helps.js';
import { coin } from '../art/coin.js';
import type { Question } from './controllers/controls.js';
import { keys, rules } from './rules.js';
import { guidebookLink } from './shared-parts.js';
import type { View } from './view.js';

/** A price for the eye, and the same in words for the ear. */
export const price = ({ text }: View, count: number): TemplateResult =>
  html`<span class="price" aria-hidden="true">${coin}${count}</span>
    <span class="spoken">${text('coins', { count })}</span>`;

function reminder(view: View): TemplateResult {
  const { text, settings, controls } = view;
  return html`<header>
      <h3 id="title">${text('rules')}</h3>
      <button class="button" part="button" @click=${() => controls.open()}>${text('close')}</button>
    </header>
    <div id="about">${controls.keysFirst ? keys(view, true) : rules(view)}</div>
    ${controls.keysFirst ? rules(view) : keys(view)}
    <h4>${text('tips')}</h4>
    <ul class="tips">
      ${(['tipCorners', 'tipBeside', 'tipChoices'] as const).map((tip) => html`<li>${text(tip)}</li>`)}
    </ul>
    <footer>
      ${guidebookLink(view)}
      ${settings.contactHref ? html`<a class="link" href=${settings.contactHref}>${text('contact')}</a>` : nothing}
    </footer>`;
}

function question(view: View, asked: Question): TemplateResult {
  const { text, controls, match, settings } = view;
  const { about } = asked;
  const fee = about !== 'review' && match.round ? priceOf(about, match.round) : 0;
  return html`<h3 id="title">${text(`${about}Title`)}</h3>
    <p id="about">${text(`${about}Warning`)}</p>
    <div class="answers">
      <button class="button" part="button" @click=${() => controls.open()}>
        ${text(match.round?.result ? 'cancel' : 'keepPlaying')}
      </button>
      <button class="button primary" part="button" @click=${() => controls.confirm(asked)}>
        ${text(settings.edition === 'arcade' ? 'newGame' : about)} ${fee ? price(view, fee) : nothing}
      </button>
    </div>`;
}

function veiled(view: View, open: Question | 'rules'): TemplateResult {
  return html`<div class="veil" tabindex="-1">
    <dialog part="dialog" aria-labelledby="title" aria-describedby="about">
      ${open === 'rules' ? reminder(view) : question(view, open)}
    </dialog>
  </div>`;
}

/** The dialog that is open, if any, and the perch on which `FocusKeeper` rests focus between two places. */
export function dialog(view: View): TemplateResult {
  const open = view.controls.dialog;
  return html`<div class="perch spoken" tabindex="-1"></div>
    ${open && veiled(view, open)}`;
}
