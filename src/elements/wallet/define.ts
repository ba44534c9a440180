import { defineElement } from '../shared/define.js';
import type { ErrorDetail } from '../shared/events.js';
import { CoinWallet } from './coin-wallet.js';

defineElement('coin-wallet', CoinWallet);

declare global {
  interface HTMLElementTagNameMap {
    'coin-wallet': CoinWallet;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-error': CustomEvent<ErrorDetail>;
  }
}
