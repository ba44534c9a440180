import { html, nothing, type TemplateResult } from 'lit';
import type { PageHeading } from '../../../plugins/plugin.js';
import { COIN_SVG } from '../../art/coin.js';
import { renderIcon } from '../../art/icons.js';
import type { HeaderProps } from '../layout.js';
import type { GameText } from '../texts.js';

/** A worded button. `kind` is a further class, such as `primary` for the one filled action of a screen. */
export const renderButton = (label: unknown, act: () => unknown, kind = ''): TemplateResult =>
  html`<button class="button ${kind}" part="button" @click=${() => act()}>${label}</button>`;

/** A price as a coin and a number, with a text for screen readers. */
export const renderPrice = (text: GameText, count: number): TemplateResult =>
  html`<span class="price" aria-hidden="true">${COIN_SVG}${count}</span>
    <span class="spoken">${text('coins', { count })}</span>`;

export function renderGuidebookLink(text: GameText, href: string | undefined): TemplateResult | typeof nothing {
  if (!href) return nothing;
  return html`<a class="link" href=${href} hreflang="en" target="_blank" rel="noopener">
    ${renderIcon('book')}<span>${text('guidebook')}</span><span class="spoken">(${text('newTab')})</span>
  </a>`;
}

/** A plugin page's title. The page says it too, so this is hidden from screen readers. */
export const renderPageHeading = ({ title, note }: PageHeading): TemplateResult =>
  html`<p class="heading" part="title" aria-hidden="true"><b>${title}</b><small>${note}</small></p>`;

export function renderHomeButton({ text, homeHref, onHome }: HeaderProps): TemplateResult | typeof nothing {
  if (!homeHref) return nothing;
  return html`<a class="tool" part="tool" href=${homeHref} aria-label=${text('home')} @click=${onHome}>
    ${renderIcon('home')}
  </a>`;
}
