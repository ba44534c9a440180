import { html, nothing, type TemplateResult } from 'lit';
import { renderIcon, type IconName } from '../../art/icons.js';
import type { HeaderProps } from '../layout.js';
import { renderHomeButton, renderPageHeading } from '../parts/buttons.js';

const tool = (name: IconName, label: string, act: () => void, state?: { isOn: boolean }): TemplateResult =>
  html`<button class="tool" part="tool" aria-label=${label} aria-pressed=${state?.isOn ?? nothing} @click=${act}>
    ${renderIcon(name)}
  </button>`;

export function renderNookHeader(props: HeaderProps): TemplateResult {
  const { text, back, heading, sound, wallet, messages, onRules } = props;
  const hidesCoins = props.noCoins === true || heading?.note !== undefined;
  return html`<div class="bar">
    <div class="rail">${renderHomeButton(props)} ${back && tool('back', back.label, back.go)}</div>
    ${heading ? renderPageHeading(heading) : html`<h2 part="title">${text('title')}</h2>`}
    <div class="tools">
      <slot name="actions"></slot>
      ${heading && !heading.offersRules ? nothing : tool('rules', text('rules'), onRules)}
      ${sound && tool(sound.isOn ? 'sound' : 'silence', text('sound'), sound.toggle, sound)}
      ${hidesCoins ? nothing : html`<coin-wallet exportparts="purse" .wallet=${wallet} .messages=${messages}></coin-wallet>`}
    </div>
  </div>`;
}
