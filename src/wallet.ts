import './elements/wallet/define.js';

export { CoinWallet } from './elements/wallet/coin-wallet.js';
export { localWallet } from './storage/local-wallet.js';
export type { Wallet, WalletChange } from './storage/wallet.js';
