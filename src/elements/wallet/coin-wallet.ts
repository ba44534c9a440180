import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { WALLET_TEXTS } from '../../i18n/en/wallet.js';
import type { Text } from '../../i18n/text.js';
import { prefersReducedMotion } from '../../runtime/reduced-motion.js';
import { followBalance } from '../../wallet/follow-balance.js';
import { localWallet } from '../../wallet/local-wallet.js';
import type { Wallet } from '../../wallet/wallet.js';
import { COIN_SVG } from '../art/coin.js';
import { coerce, undefinedIfAbsent } from '../shared/coerce.js';
import { Localizer } from '../shared/localizer.js';
import { onPageReturn } from '../shared/page-return.js';
import { ReparentableElement } from '../shared/reparentable-element.js';
import { rootStyles } from '../shared/root-styles.js';
import { ValidatedProperties } from '../shared/validated-properties.js';
import { WALLET_VALIDATOR } from './wallet-validator.js';

const COUNT_UP_MS = 600;
const COUNT_DOWN_MS = 240;

/**
 * Shows the balance of a wallet, live.
 *
 * @tag coin-wallet
 * @fires {CustomEvent<{ code: string; message: string }>} reversi-error - A value was refused.
 * @csspart purse - The pill around the coin and the number.
 * @cssprop --reversi-accent - The number, unless one of the next two is set.
 * @cssprop --reversi-purse - The pill.
 * @cssprop --reversi-purse-text - The number.
 */
export class CoinWallet extends ReparentableElement {
  static override styles = [
    rootStyles,
    css`
      :host {
        display: inline-block;
        vertical-align: middle;
      }
      .root {
        --purse: var(--reversi-purse, #2c170d);
        box-sizing: border-box;
        display: flex;
        align-items: center;
        gap: 0.4em;
        height: 2.75em;
        padding: 0 0.9em 0 0.6em;
        border: 1px solid color-mix(in srgb, var(--accent) 35%, var(--purse));
        border-radius: 2em;
        background: var(--purse);
        color: var(--reversi-purse-text, var(--on-purse, var(--light-accent, var(--accent))));
        direction: ltr;
      }
      .coin {
        font-size: 1.42em;
      }
      b {
        min-width: 2ch;
        font-family: var(--serif);
        font-size: 1.1875em;
        text-align: center;
        text-box: trim-both cap alphabetic;
      }
    `,
  ];

  /** The wallet to show: `localWallet` unless given. A property only. */
  @property() @coerce(undefinedIfAbsent) wallet?: Wallet;

  /** Replaces any of its texts. A property only. */
  @property({ attribute: false }) messages?: Partial<Record<keyof typeof WALLET_TEXTS, Text>>;

  readonly #checked = new ValidatedProperties<{ wallet: Wallet }>(this, { wallet: WALLET_VALIDATOR });
  readonly #localizer = new Localizer(this, WALLET_TEXTS);
  #balance?: number;
  /** The number as drawn, which trails the balance while it counts. */
  #drawn?: number;
  #frame = 0;
  #stop?: () => void;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unfollow();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#checked.refresh();
    if (changed.has('wallet')) {
      this.#unfollow();
      this.#balance = this.#drawn = undefined;
    }
    if (this.isConnected && !this.#stop) this.#follow(this.#checked.values.wallet ?? localWallet);
  }

  protected override render(): TemplateResult {
    const { text, lang } = this.#localizer;
    const name = this.#balance === undefined ? text('coinsUnknown') : text('coins', { count: this.#balance });
    return html`<div class="root" part="purse" lang=${lang} data-localized role="img" aria-label=${name}>
      ${COIN_SVG}<b>${this.#drawn?.toLocaleString(lang) ?? '–'}</b>
    </div>`;
  }

  #follow(wallet: Wallet): void {
    const follower = followBalance(wallet, (balance) => this.#countTo(balance));
    // A wallet that fails leaves the last balance on show.
    const refresh = (): void => void follower.refresh().catch(() => undefined);
    const stopWatching = onPageReturn(refresh);
    this.#stop = () => {
      follower.stop();
      stopWatching();
    };
    refresh();
  }

  #unfollow(): void {
    cancelAnimationFrame(this.#frame);
    this.#stop?.();
    this.#stop = undefined;
  }

  #countTo(balance: number): void {
    const isStill = document.hidden || prefersReducedMotion();
    const from = isStill ? balance : (this.#drawn ?? balance);
    const duration = balance > from ? COUNT_UP_MS : COUNT_DOWN_MS;
    const began = performance.now();
    const tick = (): void => {
      const left = Math.max(1 - (performance.now() - began) / duration, 0);
      this.#drawn = balance + Math.round((from - balance) * left ** 2);
      if (this.#drawn !== balance) this.#frame = requestAnimationFrame(tick);
      this.requestUpdate();
    };
    this.#balance = balance;
    cancelAnimationFrame(this.#frame);
    tick();
    if (balance > from) this.renderRoot.querySelector('.coin')?.animate({ scale: [1, 1.15, 1] }, duration);
  }
}
