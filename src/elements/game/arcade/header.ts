import { html, type TemplateResult } from 'lit';
import { renderIcon } from '../../art/icons.js';
import type { HeaderProps } from '../layout.js';
import { renderGuidebookLink, renderHomeButton, renderPageHeading } from '../parts/buttons.js';

export function renderArcadeHeader(props: HeaderProps): TemplateResult {
  const { text, back, heading, guidebookHref } = props;
  const link = back
    ? html`<button class="link" @click=${back.go}>${renderIcon('back')}<span>${back.label}</span></button>`
    : renderGuidebookLink(text, guidebookHref);
  return html`<div class="top">
    ${renderHomeButton(props)}
    ${heading ? renderPageHeading(heading) : html`<h2 part="title"><small>${text('arcade')}</small> ${text('title')}</h2>`}
    <slot name="actions"></slot>
    ${link}
  </div>`;
}
