import { html, nothing, type TemplateResult } from 'lit';
import { helpRefusalOf, priceOfHelp } from '../../../model/helps.js';
import type { Help } from '../../../model/prices.js';
import { renderIcon } from '../../art/icons.js';
import type { RoundProps } from '../layout.js';
import { renderPrice } from '../parts/buttons.js';

export type HelpProps = Pick<RoundProps, 'text' | 'round' | 'balance' | 'controls'>;

function reasonAgainst(help: Help, { text, round, balance }: HelpProps): string | undefined {
  const obstacle = helpRefusalOf(help, round);
  if (obstacle && obstacle !== 'notOffered') return text(obstacle);
  return balance !== null && balance < priceOfHelp(help, round) ? text('balance', { count: balance }) : undefined;
}

/** A help that cannot be had stays focusable, and says why. */
export function renderHelpButton(help: Help, props: HelpProps): TemplateResult {
  const { text, round, controls } = props;
  const fee = priceOfHelp(help, round);
  const reason = reasonAgainst(help, props);
  const free = round.rules.pricing().hasNoCoins ? nothing : html`<span class="price">${text('free')}</span>`;
  const onClick = (): void => controls.help(help);
  return html`<button class="button ${help}" part="button" aria-disabled=${!!reason} @click=${onClick}>
    <span class="label">${text(help)}${renderIcon(help)}</span>
    ${fee ? renderPrice(text, fee) : free} ${reason ? html`<span class="spoken">${reason}</span>` : nothing}
  </button>`;
}
