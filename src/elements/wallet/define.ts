import { define } from '../define.js';
import { CoinWallet } from './coin-wallet.js';

define('coin-wallet', CoinWallet);

declare global {
  interface HTMLElementTagNameMap {
    'coin-wallet': CoinWallet;
  }
}
