import { define } from '../shared/define.js';
import type { GameEventDetails } from '../game/controllers/host-events.js';
import { CoinWallet } from './coin-wallet.js';

define('coin-wallet', CoinWallet);

declare global {
  interface HTMLElementTagNameMap {
    'coin-wallet': CoinWallet;
  }
  interface GlobalEventHandlersEventMap {
    'reversi-error': CustomEvent<GameEventDetails['reversi-error']>;
  }
}
