import { html, type TemplateResult } from 'lit';
import { icon } from '../../art/icons.js';
import type { HeaderProps } from '../layout.js';
import { guidebookLink, homeButton, pageHeading } from '../parts/buttons.js';

export function header(props: HeaderProps): TemplateResult {
  const { text, back, heading, guidebookHref } = props;
  const link = back
    ? html`<button class="link" @click=${back.go}>${icon('back')}<span>${back.label}</span></button>`
    : guidebookLink(text, guidebookHref);
  return html`<div class="top">
    ${homeButton(props)}
    ${heading ? pageHeading(heading) : html`<h2 part="title"><small>${text('arcade')}</small> ${text('title')}</h2>`}
    <slot name="actions"></slot>
    ${link}
  </div>`;
}
