import { html, type TemplateResult } from 'lit';
import { icon } from '../../art/icons.js';
import type { HeaderProps } from '../layout.js';
import { guidebookLink } from '../parts/buttons.js';

export function header({ text, back, guidebookHref }: HeaderProps): TemplateResult {
  const link = back
    ? html`<button class="link" @click=${back.go}>${icon('back')}${back.label}</button>`
    : guidebookLink(text, guidebookHref);
  return html`<div class="top">
    <h2 part="title"><small>${text('arcade')}</small> ${text('title')}</h2>
    ${link}
    <slot name="actions"></slot>
  </div>`;
}
